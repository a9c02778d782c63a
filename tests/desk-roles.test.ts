import { expect, test } from "vitest";
import { DESK_ROUTES } from "~/desk/routes.server";
import { findAccount, listAccounts } from "~/store/staff";
import { AS_ASKED, arrive, PASSWORD, staffAt } from "./support/desk";
import { siteForTest } from "./support/site";

const STAFF = "/desk/site/staff";
const NEW_PASSWORD = { password: "three other words", again: "three other words" };

/** The desk's daily work. */
const RECEPTION_KEEPS = `get /desk, get /desk/waiting, get /desk/notice, post /desk/bursts, get /desk/requests/:id,
  post /desk/requests/:id, get /desk/requests/:id/details, post /desk/requests/:id/details, get /desk/new,
  post /desk/new, get /desk/known-patients, get /desk/advice, get /desk/day, get /desk/reminders, get /desk/closures,
  post /desk/closures, post /desk/closures/reopen, get /desk/problems, post /desk/problems, get /desk/erase,
  get /desk/calls, post /desk/calls, get /desk/alerts, post /desk/alerts,
  post /desk/erase, get /desk/requests.csv, get /desk/password, post /desk/password, post /desk/sign-out`.split(/,\s+/);

async function clinic(ravisRole = "reception") {
  const site = await siteForTest();
  const [asha, ravi] = [await staffAt(site), await staffAt(site, "Ravi", ravisRole)];
  return {
    site,
    asha,
    ravi,
    pageOf: (name) => `${STAFF}/${findAccount(site.server.db, name).id}`,
    roles: () => listAccounts(site.server.db).map(({ name, role }) => `${name} ${role}`),
    signsIn: async (name, password) => (await site.post("/desk/sign-in", { name, password })).status === 303,
  };
}

test("every route without `access` refuses reception, and changes nothing", async () => {
  const { site, ravi } = await clinic();
  const rowsWritten = () => site.server.db.$client.prepare("select total_changes()").pluck().get();
  const fields = { ...NEW_PASSWORD, name: "Someone", role: "owner", provider: "other", host: "127.0.0.1" };
  const routes = DESK_ROUTES.filter(({ access }) => !access);
  expect(routes.map(({ path }) => path)).toEqual(expect.arrayContaining([STAFF, "/desk/site/mail"]));
  const before = rowsWritten();
  for (const { method, path } of routes) {
    const address = path.replace(/[:*]\w+/g, "1").replace(/[{}]/g, "");
    for (const headers of [ravi.headers, { ...ravi.headers, accept: "application/json" }]) {
      const response = await (method === "get" ? site.get(address, headers) : site.post(address, fields, headers));
      expect(response.status, `${method} ${path}`).toBe(403);
      expect(await response.text(), path).not.toContain("Asha");
    }
  }
  expect(rowsWritten()).toBe(before);
});

test("reception has every route of the daily work", async () => {
  const { site, ravi } = await clinic();
  const { id } = await arrive(site);
  for (const route of RECEPTION_KEEPS) {
    const [method, path] = route.split(" ");
    expect(DESK_ROUTES.find((one) => one.method === method && one.path === path)?.access, route).toMatch(
      /staff|anyone/,
    );
    const response = await ravi[method](path.replace(":id", id), { ...AS_ASKED, action: "note", note: "Called" });
    expect([200, 303, 400, 409], route).toContain(response.status);
  }
});

test("an owner adds a person, sets their password and removes them", async () => {
  const { asha, pageOf, roles, signsIn } = await clinic();
  const form = { key: "one form", name: " मीरा ", role: "reception", password: PASSWORD, again: PASSWORD };
  const doubleTap = await Promise.all([asha.post(STAFF, form), asha.post(STAFF, form)]);
  expect(doubleTap.map(({ status }) => status)).toEqual([303, 303]);
  expect(roles()).toEqual(["Asha owner", "Ravi reception", "मीरा reception"]);
  expect(await signsIn("मीरा", PASSWORD)).toBe(true);

  const page = pageOf("मीरा");
  await asha.post(`${page}/password`, NEW_PASSWORD);
  expect([await signsIn("मीरा", PASSWORD), await signsIn("मीरा", NEW_PASSWORD.password)]).toEqual([false, true]);
  expect(await (await asha.get(`${page}/remove`)).text()).toContain("Remove मीरा?");
  expect(roles()).toHaveLength(3);
  const removals = [await asha.post(`${page}/remove`, {}), await asha.post(`${page}/remove`, {})];
  expect(removals.map(({ headers }) => headers.get("location").split("=")[1])).toEqual([
    "account-removed",
    "account-gone",
  ]);
  expect(roles()).toHaveLength(2);
});

test.each([
  [{ name: "ravi" }, "already has an account"],
  [{ name: "R" }, "at least 2 characters"],
  [{ role: "admin" }, "Choose a role"],
  [{ again: "something else" }, "The two passwords differ"],
])("a new account with %o is refused, and no password or hash comes back", async (change, why) => {
  const { asha, roles } = await clinic();
  const form = { name: "Meera", role: "owner", ...NEW_PASSWORD, ...change };
  const page = await (await asha.post(STAFF, form)).text();
  expect(page).toContain(why);
  expect(page).toContain(`value="${form.name}"`);
  expect(page).not.toMatch(/three other words|scrypt/);
  expect(roles()).toHaveLength(2);
});

test("a new password signs that person out, and an owner's own needs the present one", async () => {
  const { asha, ravi, pageOf, signsIn } = await clinic();
  await asha.post(`${pageOf("Ravi")}/password`, NEW_PASSWORD);
  expect((await ravi.get("/desk")).status).toBe(303);
  expect((await asha.post(`${pageOf("Asha")}/password`, NEW_PASSWORD)).headers.get("location")).toBe("/desk/password");
  expect(await signsIn("Asha", PASSWORD)).toBe(true);
});

test("a change of role applies to a sign-in that is open", async () => {
  const { asha, ravi, pageOf } = await clinic();
  await asha.post(pageOf("Ravi"), { role: "owner" });
  expect((await ravi.get(STAFF)).status).toBe(200);
  expect((await asha.post(pageOf("Asha"), { role: "reception" })).headers.get("location")).toMatch(/^\/desk\?/);
  expect((await asha.get(STAFF)).status).toBe(403);
});

test("the only owner can neither step down nor be removed, even as the only account", async () => {
  const { asha, pageOf, roles } = await clinic();
  expect((await asha.post(pageOf("Asha"), { role: "reception" })).status).toBe(409);
  expect((await asha.post(`${pageOf("Asha")}/remove`, {})).status).toBe(409);
  await asha.post(`${pageOf("Ravi")}/remove`, {});
  expect((await asha.post(`${pageOf("Asha")}/remove`, {})).status).toBe(409);
  expect(roles()).toEqual(["Asha owner"]);
});

test.each([
  ["step down", "", ["Asha", "Ravi"]],
  ["demote each other", "", ["Ravi", "Asha"]],
  ["remove each other", "/remove", ["Ravi", "Asha"]],
  ["remove themselves", "/remove", ["Asha", "Ravi"]],
])("when two owners %s at once, one is left", async (_, part, targets) => {
  const { asha, ravi, pageOf, roles } = await clinic("owner");
  await Promise.all([asha, ravi].map((one, index) => one.post(pageOf(targets[index]) + part, { role: "reception" })));
  expect(roles().filter((line) => line.endsWith("owner"))).toHaveLength(1);
});
