import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { TRAP_FIELD } from "~/domain/forms";
import { FORMS } from "./support/forms";
import { siteForTest } from "./support/site";

const { exact, family, quick } = FORMS;
const JSON_REPLY = { accept: "application/json" };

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
    await site.post(family.path, { ...family.answers, patientName });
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

test("behind a proxy that ends HTTPS, requests are saved and each patient has their own limit", async () => {
  const site = await siteForTest({ env: { RATE_LIMIT: "1", SITE_URL: "https://clinic.example" } });
  const proxy = createServer((incoming, outgoing) => {
    const forwardedFor = [incoming.headers["x-forwarded-for"], incoming.headers["x-patient"]]
      .filter(Boolean)
      .join(", ");
    const headers = {
      ...incoming.headers,
      host: "clinic.example",
      "x-forwarded-proto": "https",
      "x-forwarded-for": forwardedFor,
    };
    const onward = request(site.url + incoming.url, { method: incoming.method, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close().closeAllConnections());

  const post = (name, headers) =>
    fetch(`http://127.0.0.1:${proxy.address().port}${quick.path}`, {
      method: "POST",
      body: new URLSearchParams({ ...quick.answers, name }),
      headers: { ...JSON_REPLY, origin: "https://clinic.example", ...headers },
    });
  const first = await post("Asha", { "x-patient": "203.0.113.1" });
  expect(first.headers.get("set-cookie")).toContain("Secure");
  expect((await post("Ravi", { "x-patient": "203.0.113.2" })).status).toBe(200);
  expect((await post("Forged", { "x-patient": "203.0.113.1", "x-forwarded-for": "203.0.113.9" })).status).toBe(429);
  expect(site.stored().map(({ name }) => name)).toEqual(["Asha", "Ravi"]);
});
