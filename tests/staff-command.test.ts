import { spawnSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, commandIn } from "./support/command";
import { scratchFolder } from "./support/store";

function staffIn(cwd) {
  return (words, input = "") => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [CHECKOUT, "staff", ...words], {
      cwd,
      input,
      env: {},
    });
    return `${status} ${stdout}${stderr}`;
  };
}

test("a folder that has an account but was never served owes no backup", async () => {
  const folder = scratchFolder();
  cpSync("content", join(folder, "content"), { recursive: true });
  staffIn(folder)(["add", "Asha"], "first long secret");
  expect(await commandIn(folder).run("check")).toMatchObject({ code: 0 });
});

test("before a clinic's first start, listing staff makes no database and adding one does", () => {
  const folder = scratchFolder();
  const staff = staffIn(folder);
  cpSync("content/clinic.yaml", join(folder, "content/clinic.yaml"));
  expect(staff(["list"])).toMatch(/^0 Nobody has an account/);
  expect(readdirSync(folder)).toEqual(["content"]);
  expect(staff(["add", "Asha"], "first long secret")).toContain(`The account is in ${join(folder, "data")}`);
  expect(staff(["list"])).toBe("0 Asha\n");
});

test("staff are added, reset and removed while the site runs, and each takes effect at once", async () => {
  const folder = scratchFolder();
  const staff = staffIn(folder);
  const { url, said } = await commandIn(folder).serve();
  await expect.poll(said).toMatch(/running at.*\/desk\/set-up\?key=\w{32}/s);
  const setUp = async () => (await fetch(/http\S+key=\w+/.exec(said())[0], { redirect: "manual" })).status;
  async function signIn(password) {
    const body = new URLSearchParams({ name: "आशा", password });
    const { headers } = await fetch(`${url}/desk/sign-in`, { method: "POST", body, redirect: "manual" });
    return headers.getSetCookie()[0]?.split(";")[0] ?? "";
  }
  const opens = async (cookie) => (await fetch(`${url}/desk`, { headers: { cookie }, redirect: "manual" })).ok;

  expect(staff(["add", "आशा"], "short\n")).toMatch(/^1 .*at least 10/);
  expect(await setUp()).toBe(200);
  expect(staff(["add", "आशा"], "first long secret\r\n")).toMatch(/^0 /);
  expect([await setUp(), staff(["list"])]).toEqual([303, "0 आशा\n"]);
  const first = await signIn("first long secret");
  expect(await opens(first)).toBe(true);

  staff(["reset", "आशा"], "second long secret");
  const second = await signIn("second long secret");
  expect([await opens(first), await signIn("first long secret"), await opens(second)]).toEqual([false, "", true]);
  staff(["remove", "आशा"]);
  expect(await opens(second)).toBe(false);
});

test("the first account is the owner, later ones are reception, and an owner is always left", () => {
  const folder = scratchFolder();
  const staff = staffIn(folder);
  cpSync("content/clinic.yaml", join(folder, "content/clinic.yaml"));
  const add = (...words) => staff(["add", ...words], "first long secret");
  expect(add("Asha", "--role", "reception")).toMatch(/^0 .*as an owner. The first account is always an owner/);
  expect(add("Ravi")).toMatch(/^0 .*as reception/);
  expect(add("Zoya", "--role", "admin")).toMatch(/^1 .*owner, reception/);
  expect(staff(["remove", "Asha"])).toMatch(/^1 Asha is the only owner/);
  expect(staff(["role", "Asha", "reception"])).toMatch(/^1 Asha is the only owner/);
  expect(staff(["role", "ravi", "owner"])).toBe("0 Ravi is now an owner.\n");
  expect(staff(["remove", "Asha"])).toMatch(/^0 /);
  add("Zoya", "--role", "owner");
  expect(staff(["list", "--roles"])).toBe("0 Ravi\towner\nZoya\towner\n");
});
