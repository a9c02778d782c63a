import { expect, test } from "vitest";
import { TRAP_FIELD } from "~/domain/forms";
import { staffAt } from "./support/desk";
import { FORMS } from "./support/forms";
import { nginxBefore } from "./support/proxy";
import { siteForTest } from "./support/site";

const { exact, family, quick } = FORMS;
const key = "0123456789abcdef";

test("a closure refuses its days at its branch, and nothing else", async () => {
  const closure = "closures:\n  repairs:\n    branch: itwari\n    from: 22 March 2027\n    to: 24 March 2027\n";
  const site = await siteForTest({ edits: { "clinic.yaml": (text) => text.replace(/^closures:\n/m, closure) } });
  const statusOf = async (branch, day) =>
    (await site.post(exact.path, { ...exact.answers, branch, date: `2027-03-${day}` })).status;
  expect(await Promise.all([22, 23, 24, 25].map((day) => statusOf("itwari", day)))).toEqual([400, 400, 400, 303]);
  expect(await statusOf("jaripatka", 23)).toBe(303);
});

test("two children with one phone, e-mail and time are two requests", async () => {
  const site = await siteForTest();
  for (const patientName of ["मीरा", "K. D'Souza", " k. d'souza "])
    await site.post(family.path, { ...family.answers, patientName, key });
  expect(site.stored().map(({ name }) => name)).toEqual(["मीरा", "K. D'Souza"]);
});

test("a request whose trap field was filled in is kept and flagged", async () => {
  const site = await siteForTest();
  expect((await site.post(quick.path, { ...quick.answers, [TRAP_FIELD]: "Asha" })).status).toBe(303);
  expect(site.stored()).toMatchObject([{ name: "Asha Deshmukh", suspectedSpam: true }]);
});

test("both addresses of the family form take it", async () => {
  const site = await siteForTest();
  expect((await site.post("/dental-appointment-booking", family.answers)).headers.get("location")).toBe("/thank-you");
});

test("the thank-you pages show a receipt only to the browser that sent it, and are never stored", async () => {
  const site = await siteForTest();
  const cookie = (await site.post(quick.path, quick.answers)).headers.get("set-cookie");
  expect(cookie).toMatch(/Max-Age=1800;.*HttpOnly; SameSite=Lax/);
  for (const path of ["/thank-you", "/appointment-thank-you"]) {
    const mine = await site.get(path, { cookie: cookie.split(";")[0] });
    expect(mine.headers.get("cache-control")).toBe("no-store");
    expect(await mine.text()).toContain(site.stored()[0].id);
    expect(await (await site.get(path)).text()).not.toContain("Asha");
  }
});

test("past the rate limit a post is refused with the clinic's number and its answers", async () => {
  const site = await siteForTest({ env: { RATE_LIMIT: "1" } });
  await site.post(quick.path, quick.answers);
  const refused = await site.post(quick.path, { ...quick.answers, name: "Ravi" });
  expect(refused.status).toBe(429);
  expect(await refused.text()).toMatch(/value="Ravi".*too many requests.*Call \+91 00000 00000/s);
});

test("posts to other addresses do not count against the forms", async () => {
  const site = await siteForTest({ env: { RATE_LIMIT: "2" } });
  for (const path of ["/xmlrpc.php", "/", "/visit/unknown", "/wp-login.php"])
    expect((await site.post(path, quick.answers)).status).toBe(404);
  await fetch(site.url + quick.path, { method: "POST", body: "<xml/>" });
  for (const name of ["Asha", "Ravi"])
    expect((await site.post(quick.path, { ...quick.answers, name })).status).toBe(303);
});

test("behind nginx each patient has their own limit, which a forged header does not lift", async () => {
  const site = await siteForTest({
    env: { RATE_LIMIT: "1", SITE_URL: "https://clinic.example", TRUST_PROXY: "127.0.0.1" },
  });
  const nginx = await nginxBefore(site, { forwards: true });
  const post = (visitor, name, headers) => nginx.post(visitor, quick.path, { ...quick.answers, name }, headers);
  expect((await post(2, "Asha")).headers["set-cookie"][0]).toContain("Secure");
  expect((await post(3, "Ravi")).statusCode).toBe(200);
  expect((await post(2, "Forged", { "x-forwarded-for": "203.0.113.9" })).statusCode).toBe(429);
  expect(site.stored().map(({ name }) => name)).toEqual(["Asha", "Ravi"]);
  expect(site.server.systemProblems()).toEqual([]);
});

test("a proxy that hides visitors is reported until it is put right, and its patients are no burst", async () => {
  const site = await siteForTest({ env: { SITE_URL: "https://clinic.example" } });
  const asha = await staffAt(site);
  const hiding = await nginxBefore(site, { forwards: false });
  for (let visitor = 2; visitor < 14; visitor++) await hiding.post(visitor, quick.path, quick.answers);
  expect((await asha.read("/desk")).rows).toHaveLength(12);
  expect(await (await asha.get("/desk/problems")).text()).toMatch(/proxy.*X-Forwarded-For/);
  expect(site.told.filter((line) => line.includes("X-Forwarded-For"))).toHaveLength(1);

  await (await nginxBefore(site, { forwards: true })).post(2, quick.path, quick.answers);
  expect(site.server.systemProblems()).toEqual([]);
});
