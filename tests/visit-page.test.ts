import { afterAll, beforeAll, expect, test } from "vitest";
import { LANGUAGES, pathIn } from "~/domain/language";
import { publicationOf } from "~/site/rendering/publication.server";
import { india } from "./support/clock";
import { AS_ASKED, arrive, current, staffAt } from "./support/desk";
import { FORMS } from "./support/forms";
import { runSite, siteForTest } from "./support/site";

let site;
let asha;
beforeAll(async () => {
  site = await runSite();
  asha = await staffAt(site);
});
afterAll(() => site.stop());

const linkOf = ({ token }) => `/visit/${token}`;

test("opening the link changes nothing and tells no other page of it; the ID opens nothing", async () => {
  const request = await arrive(site, { message: "I take warfarin" });
  const before = current(site, request);
  const response = await site.get(`${linkOf(request)}?action=cancel`);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "cache-control": "no-store",
    "referrer-policy": "strict-origin",
    "x-robots-tag": "noindex",
  });
  const page = await response.text();
  expect(page).toContain("We have your request");
  expect(page).not.toMatch(/warfarin|9000000001/);
  expect((await site.get(`/visit/${request.id}`)).status).toBe(404);
  expect((await site.post(`/visit/${request.id}`, { action: "cancel" })).status).toBe(404);
  expect(current(site, request)).toEqual(before);
});

test("the page opens under every language's prefix, and the switch keeps to it", async () => {
  const link = linkOf(await arrive(site));
  const { contexts } = publicationOf(site.server);
  for (const language of LANGUAGES) {
    const page = await (await fetch(site.url + pathIn(language, link))).text();
    expect(page).toContain(`<html lang="${contexts[language] ? language : "en"}"`);
    for (const other of Object.keys(contexts)) expect(page).toContain(`"href":"${pathIn(other, link)}"`);
  }
});

test("the calendar file is in UTC, tentative until confirmed, and follows the visit", async () => {
  const request = await arrive(site, { name: "Calendar" });
  const lines = async () => (await (await site.get(`${linkOf(request)}/visit.ics`)).text()).split("\r\n");
  const holding = (...expected) => expect.arrayContaining([`UID:${request.id}`, ...expected]);
  expect(await lines()).toEqual(holding("DTSTART:20270310T123000Z", "DTEND:20270310T133000Z", "STATUS:TENTATIVE"));
  await asha.act(request, "book", { ...AS_ASKED, time: "10:00" });
  expect(await lines()).toEqual(holding("DTSTART:20270310T043000Z", "STATUS:CONFIRMED", "SEQUENCE:1"));
  await asha.act(request, "cancelled");
  expect(await lines()).toEqual(holding("STATUS:CANCELLED", "SEQUENCE:2"));
});

test("asking for another time keeps the visit, and puts it back in the inbox with the day filled in", async () => {
  const request = await arrive(site, { name: "Mover" });
  await asha.act(request, "book", AS_ASKED);
  const ask = (date) => site.post(linkOf(request), { action: "move", date, message: "After 7" });
  expect(await (await ask("2027-02-01")).text()).toMatch(/cannot be in the past.*After 7<\/textarea>/s);
  await ask("12 March 2027");
  expect(await (await site.get(linkOf(request))).text()).toContain("You asked for Friday 12 March instead");
  expect((await asha.read("/desk")).rows.map(({ card }) => card)).toContainEqual(
    expect.objectContaining({ name: "Mover", flag: "asks-to-move", when: "Wednesday 10 March, 6 PM" }),
  );
  expect((await asha.read(`/desk/requests/${request.id}`)).form.values.date).toEqual(["2027-03-12"]);
});

test("with less than 24 hours to go, the patient is asked to call", async () => {
  const request = await arrive(site, { name: "Late" });
  await asha.act(request, "book", { ...AS_ASKED, date: "2027-03-01" });
  const response = await site.post(linkOf(request), { action: "cancel" });
  expect(await response.text()).toContain("less than 24 hours away");
  expect([response.status, current(site, request).status]).toEqual([409, "confirmed"]);
});

test("posts are limited like the forms'", async () => {
  const strict = await siteForTest({ env: { RATE_LIMIT: "1" } });
  const link = linkOf(await arrive(strict));
  await strict.post(link, { action: "move", date: "2027-03-12" });
  expect((await strict.post(link, { action: "cancel" })).status).toBe(429);
});

test.each([".", "),", "*", "%E2%80%8B", "%E0%A5%A4"])("a link that a chat app ended with %s opens", async (ending) => {
  const request = await arrive(site, { name: `Chat ${ending}` });
  expect(await (await site.get(linkOf(request) + ending)).text()).toContain(request.id);
});

test("another time is refused on a day when her own branch is closed, and her note stays", async () => {
  const request = await arrive(site, { name: "Sunday" });
  await asha.act(request, "book", AS_ASKED);
  const response = await site.post(linkOf(request), { action: "move", date: "2027-03-14", message: "After 7" });
  expect(await response.text()).toMatch(/Itwari is closed on Sunday 14 March.*After 7<\/textarea>/s);
  expect(current(site, request).flag).toBeNull();
});

test("a database that cannot be written loses none of her typing", async () => {
  const own = await siteForTest();
  const request = await arrive(own);
  own.server.db.$client.pragma("query_only = ON");
  const response = await own.post(linkOf(request), { action: "move", date: "2027-03-12", message: "After 7" });
  own.server.db.$client.pragma("query_only = OFF");
  expect(response.status).toBe(503);
  expect(await response.text()).toMatch(/Nothing was changed.*value="2027-03-12".*After 7<\/textarea>/s);
});

test("no call is promised once the promise is broken, or the day has passed", async () => {
  const own = await siteForTest();
  const request = await arrive(own);
  const heading = async () => /<h1[^>]*>(.*?)<\/p>/.exec(await (await own.get(linkOf(request))).text())[1];
  expect(await heading()).toContain("within 24 hours");
  own.now = india("2027-03-02T09:01");
  expect(await heading()).toMatch(/we have not answered yet.*Please call us/);
  own.now = india("2027-03-10T18:00");
  expect(await heading()).toContain("The time you asked for has passed");
  await own.post(linkOf(request), { action: "move", date: "2027-03-12" });
  expect(await heading()).not.toContain("has passed");
});

test("the thank-you page says only what is so of this browser's request", async () => {
  const own = await siteForTest();
  const staff = await staffAt(own);
  const sent = await own.post(FORMS.quick.path, FORMS.quick.answers);
  const cookie = sent.headers.get("set-cookie").split(";")[0];
  const main = async (headers) => /<main.*<\/main>/s.exec(await (await own.get("/thank-you", headers)).text())[0];
  expect(await main({})).toContain("There is no receipt to show here");
  expect(await main({})).not.toMatch(/received/i);
  expect(await main({ cookie })).toMatch(/We have received your request.*not confirmed yet.*What Happens Next/s);

  const [request] = own.stored();
  for (const [action, fields, heading] of [
    ["book", AS_ASKED, "Your visit is confirmed"],
    ["cancelled", {}, "This visit is cancelled"],
  ]) {
    await staff.act(request, action, fields);
    expect(await main({ cookie })).toContain(heading);
    expect(await main({ cookie })).not.toMatch(/not(%20| )confirmed|will contact you|What Happens Next/);
  }
});
