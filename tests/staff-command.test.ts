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
