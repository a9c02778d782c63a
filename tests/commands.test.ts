import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commandIn } from "./support/command";
import { book } from "./support/forms";
import { scratchFolder } from "./support/store";

test("in an empty folder the sample is served, and its requests outlive the server", async () => {
  const folder = scratchFolder();
  const { serve, run } = commandIn(folder);
  const server = await serve();
  expect(server.said()).toMatch(/the bundled sample.*npx dental-site requests/s);
  await book(server.url, "मीरा");
  expect(await server.stop()).toEqual([0, null]);

  expect(server.said()).not.toContain("मीरा");
  expect(statSync(join(folder, "data")).mode & 0o777).toBe(0o700);
  expect((await run("requests")).said).toMatch(/DENT-.*मीरा · \+91-9000000001.*morning · any branch · checkup/s);
  const [request] = JSON.parse((await run("requests", "--json")).said);
  expect(request).toMatchObject({ name: "मीरा", status: "new" });
  expect(request).not.toHaveProperty("token");
});

test("commands that only read make no database", async () => {
  const folder = scratchFolder();
  const { run } = commandIn(folder, { env: { DATA_DIR: "data" } });
  expect(await run("requests", "--json")).toEqual({ code: 0, said: "[]\n" });
  expect((await run("backup")).said).toMatch(/^There is no database/);
  expect(readdirSync(folder)).toEqual([]);
});

test("backup works while the site runs, and restore only once it has stopped", async () => {
  const folder = scratchFolder();
  const { serve, run } = commandIn(folder);
  const server = await serve();
  await book(server.url, "Before");
  expect((await run("backup", "copy.db")).code).toBe(0);
  expect((await run("backup", "copy.db")).said).toMatch(/already exists/);
  await book(server.url, "After");
  expect(await run("restore", "copy.db")).toEqual({
    code: 1,
    said: expect.stringContaining(`already running on ${join(folder, "data")}`),
  });

  await server.stop();
  expect((await run("restore", "copy.db")).code).toBe(0);
  expect(JSON.parse((await run("requests", "--json")).said).map(({ name }) => name)).toEqual(["Before"]);
  expect(readdirSync(join(folder, "data/backups"))).toEqual([expect.stringMatching(/^daily-/)]);
});

test.each([
  [{ PORT: "eighty" }, "PORT must be a number from 0 to 65535.\n"],
  [{ SITE_URL: "clinic.example" }, "SITE_URL must be an address with no path, such as https://www.example.com.\n"],
  [{ SMTP_URL: "user:secret@mail" }, "SMTP_URL must be an address such as smtps://user:password@mail.example.com.\n"],
  [{ TRUST_PROXY: "true" }, "TRUST_PROXY must be loopback, the number of proxies, or their addresses.\n"],
  [
    { EMAILJS_PUBLIC_KEY: "key" },
    "EmailJS is only partly set up: it also needs EMAILJS_SERVICE_ID and EMAILJS_CLINIC_TEMPLATE.\n",
  ],
])("the bad setting %j gives one plain line", async (env, said) => {
  expect(await commandIn(scratchFolder(), { env }).run("serve")).toEqual({ code: 1, said });
});

test("a busy port gives one plain line", async () => {
  const { port } = new URL((await commandIn(scratchFolder()).serve()).url);
  expect(await commandIn(scratchFolder(), { env: { PORT: port } }).run("serve")).toEqual({
    code: 1,
    said: `Port ${port} is in use. Stop what is using it, or set PORT to another.\n`,
  });
});

test("the sample never stands in on a public site", async () => {
  const { code, said } = await commandIn(scratchFolder(), { env: { SITE_URL: "https://clinic.example" } }).run("serve");
  expect([code, said]).toEqual([1, expect.stringContaining("cannot be used")]);
});

test("a .env file saved on Windows is read", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, ".env"), '\ufeffdata_dir = "kept here"\r\nRATE_LIMIT=\r\n');
  expect((await commandIn(folder).run("requests")).said).toBe(
    `No requests are stored in ${join(folder, "kept here")}.\n`,
  );
});
