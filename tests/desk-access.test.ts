import { request as httpRequest } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { setUpLink } from "~/desk/auth/set-up.server";
import { DESK_ROUTES } from "~/desk/routes.server";
import { HOUR, MINUTE } from "~/domain/time";
import { AS_ASKED, arrive, current, PASSWORD, staffAt } from "./support/desk";
import { runSite, siteForTest } from "./support/site";

let site;
let asha;
let meera;
beforeAll(async () => {
  site = await runSite({ env: { SITE_URL: "https://clinic.example" } });
  asha = await staffAt(site);
  meera = await arrive(site);
});
afterAll(() => site.stop());

const rowsWritten = () => site.server.db.$client.prepare("select total_changes()").pluck().get();
const cookiesOf = (response) => response.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
const signIn = (from, fields = {}, headers = {}) =>
  site.post("/desk/sign-in", { name: "Asha", password: PASSWORD, ...fields }, { "x-forwarded-for": from, ...headers });

/** Enough for any route to act on, were it let. */
const everyField = () => ({
  ...{ ...AS_ASKED, action: "book", version: "0", id: meera.id, [`version-${meera.id}`]: "0", done: meera.id },
  ...{ like: meera.id, search: "meera", phone: meera.phone, name: "Someone", firstDay: "2027-03-10", retry: "all" },
  ...{ password: "three other words", again: "three other words", key: "" },
});

test("only signing in and out, the first set-up, a draft and a device's renewal are open", () => {
  const open = DESK_ROUTES.filter(({ access }) => access === "anyone").map(({ path }) => path);
  expect([...new Set(open)]).toEqual([
    "/desk/sign-in",
    "/desk/set-up",
    "/desk/draft",
    "/desk/sign-out",
    "/desk/alerts/renew",
  ]);
});

test("signed out, no route under /desk gives or changes anything", async () => {
  const before = rowsWritten();
  const unlisted = ["/desk/", "/DESK/Day", "/desk/later", "/desk/a.csv"].map((path) => ({ method: "get", path }));
  for (const { method, path, access } of [...DESK_ROUTES, ...unlisted]) {
    const open = access === "anyone";
    for (const headers of [{}, { accept: "application/json" }, { cookie: `desk=${meera.token}` }]) {
      const address = path.replace(":id", meera.id);
      const response = await (method === "get"
        ? site.get(`${address}?${new URLSearchParams(everyField())}`, headers)
        : site.post(address, everyField(), headers));
      if (!open && headers.accept) expect(response.status, path).toBe(401);
      if (!open && !headers.accept) expect(response.headers.get("location"), path).toMatch(/^\/desk\/sign-in/);
      expect(await response.text(), path).not.toMatch(new RegExp(`Joshi|meera@|Asha|${meera.token}`));
      expect(response.headers.get("cache-control"), path).toBe("no-store");
      expect(
        cookiesOf(response).filter((cookie) => !cookie.endsWith("=")),
        path,
      ).toEqual([]);
    }
  }
  expect(rowsWritten()).toBe(before);
});

test.each([
  { "sec-fetch-site": "cross-site", origin: "https://other.example" },
  { "sec-fetch-site": "same-site", origin: "https://blog.clinic.example" },
  { origin: "http://other.example" },
  { origin: "null" },
])("no route takes a post from another site: %o", async (headers) => {
  const before = rowsWritten();
  for (const { path } of DESK_ROUTES.filter(({ method }) => method === "post")) {
    const response = await site.post(path.replace(":id", meera.id), everyField(), { ...asha.headers, ...headers });
    expect(response.status, path).toBe(403);
  }
  expect(rowsWritten()).toBe(before);
});

test.each([
  ["an HTTPS proxy that rewrites Host", { origin: "https://clinic.example", "sec-fetch-site": "same-origin" }],
  ["the same, from an old browser", { origin: "https://clinic.example" }],
  ["localhost", { host: "localhost:3000", origin: "http://localhost:3000" }],
  ["the clinic's own network", { host: "reception.lan:3000", origin: "http://reception.lan:3000" }],
])("a post is taken through %s", async (way, headers) => {
  const type = { "content-type": "application/x-www-form-urlencoded" };
  const { statusCode } = await new Promise((resolve) => {
    const options = { method: "POST", headers: { ...asha.headers, ...type, ...headers }, agent: false };
    httpRequest(`${site.url}/desk/requests/${meera.id}`, options, resolve).end(`action=note&note=${way}`);
  });
  expect([statusCode, current(site, meera).status]).toEqual([303, "new"]);
});

test("a sign-in takes the name in any case, stays on the desk, expires, and ends on signing out", async () => {
  const response = await signIn("192.0.2.1", { name: " asha ", next: "//other.example/desk" });
  expect(response.headers.get("location")).toBe("/desk");
  expect(response.headers.getSetCookie()[0]).toMatch(/Path=\/desk;.*HttpOnly; Secure; SameSite=Lax/);
  const shift = { cookie: cookiesOf(response)[0] };
  const phone = { cookie: cookiesOf(await signIn("192.0.2.1", { remember: "yes" }))[0] };
  const statuses = async () => [(await site.get("/desk", shift)).status, (await site.get("/desk", phone)).status];
  expect(await statuses()).toEqual([200, 200]);
  site.now += 14 * HOUR;
  expect(await statuses()).toEqual([303, 200]);
  await site.post("/desk/sign-out", {}, phone);
  expect(await statuses()).toEqual([303, 303]);
});

test("wrong passwords hold up that address for a while, but not other addresses or the clinic's own browsers", async () => {
  const known = { cookie: cookiesOf(await signIn("192.0.2.7"))[1] };
  const tries = await Promise.all(Array.from({ length: 12 }, () => signIn("192.0.2.7", { password: "a slip" })));
  expect(tries.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
  expect((await signIn("192.0.2.7")).status).toBe(429);
  expect((await signIn("192.0.2.7", {}, known)).status).toBe(303);
  expect((await signIn("192.0.2.8")).status).toBe(303);
  site.now += 15 * MINUTE;
  expect((await signIn("192.0.2.7")).status).toBe(303);
});

test("the set-up link makes one account, with a sound password, and then is dead", async () => {
  const empty = await siteForTest();
  const key = new URL(setUpLink(empty.server)).searchParams.get("key");
  const setUp = (fields) =>
    empty.post("/desk/set-up", { key, name: "Asha", password: PASSWORD, again: PASSWORD, ...fields });
  expect(cookiesOf(await setUp({ key: "0".repeat(32) }))).toEqual([]);
  for (const password of ["short", "password123", "1234567890"]) {
    expect((await setUp({ password, again: password })).status).toBe(400);
  }
  const both = await Promise.all([setUp({}), setUp({ name: "Ravi" })]);
  expect(both.map(({ headers }) => headers.get("location")).sort()).toEqual(["/desk/sign-in", "/desk/site/start"]);
  expect(setUpLink(empty.server)).toBeNull();
  expect(empty.logs.join()).not.toContain(key);
});
