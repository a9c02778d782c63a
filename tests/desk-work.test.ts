import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { LANGUAGES } from "~/domain/language";
import { DAY, HOUR } from "~/domain/time";
import { chatCatalogues } from "~/i18n/mail/catalogues";
import { exportSite } from "~/site/export/export-site.server";
import { publicationOf } from "~/site/rendering/publication.server";
import { india } from "./support/clock";
import { AS_ASKED, arrive, current, staffAt } from "./support/desk";
import { FORMS } from "./support/forms";
import { startMailServer } from "./support/mail-server";
import { runSite } from "./support/site";
import { scratchFolder } from "./support/store";

let site;
let inbox;
let asha;
beforeEach(async () => {
  inbox = await startMailServer();
  site = await runSite({ env: { SMTP_URL: inbox.url, MAIL_TO: "desk@example.com" } });
  asha = await staffAt(site);
});
afterEach(async () => {
  await site.stop();
  await inbox.stop();
});

const listed = async (query = "") => (await asha.read(`/desk${query}`)).rows.map(({ card }) => card.name);
const subjectsTo = (address) => inbox.to(address).map(({ subject }) => subject);

test("the inbox puts emergencies first, then the nearest deadline, and filters by status, branch and day", async () => {
  const people = {
    Spam: { suspectedSpam: true },
    Unreached: {},
    Booked: {},
    Older: { branch: "jaripatka", date: "2027-03-11" },
    Newer: { branch: null },
    Pain: { urgent: true },
  };
  for (const [name, changes] of Object.entries(people)) {
    people[name] = await arrive(site, { name, ...changes });
    site.now += HOUR;
  }
  await asha.act(people.Unreached, "no-answer");
  await asha.act(people.Booked, "book", { ...AS_ASKED, date: "2027-03-11" });

  expect(await listed()).toEqual(["Pain", "Older", "Newer", "Unreached", "Spam"]);
  expect(await listed("?branch=jaripatka")).toEqual(["Older", "Newer"]);
  expect(await listed("?show=all&day=2027-03-11")).toEqual(["Older", "Booked"]);
  expect(await listed("?show=confirmed")).toEqual(["Booked"]);
  expect(await listed("?show=spam")).toEqual(["Spam"]);
  expect((await asha.read("/desk")).rows[1].card.promise.text).toBe("21 hours left");

  site.now += 22.5 * HOUR;
  const { rows, overview } = await asha.read("/desk");
  expect([rows[1].card.promise.text, overview]).toMatchObject(["1 hour late", { kept: 2, owed: 4 }]);
  site.now += 30 * DAY;
  expect((await asha.read("/desk")).overview).toMatchObject({ kept: 0, owed: 0 });
});

test("two people never overwrite each other unawares, and a double tap counts once", async () => {
  const ravi = await staffAt(site, "Ravi");
  const meera = await arrive(site);
  const twice = await Promise.all([1, 2].map(() => asha.act(meera, "book", { ...AS_ASKED, version: 0 })));
  expect(twice.map(({ status }) => status)).toEqual([303, 303]);

  const late = await ravi.act(meera, "declined", { version: 0, note: "No chair free" });
  expect(late.status).toBe(409);
  expect(await late.text()).toMatch(/Asha changed this request today, 9 AM.*No chair free<\/textarea>/s);
  await ravi.act(meera, "note", { version: 0, note: "Rang her" });
  const { card, history } = await asha.read(`/desk/requests/${meera.id}`);
  expect(card.status).toBe("confirmed");
  expect(history.map(({ what, by }) => `${what} (${by})`)).toEqual([
    "Note added (Ravi, today, 9 AM)",
    "Confirmed for Wednesday 10 March, 6 PM at Itwari (Asha, today, 9 AM)",
  ]);
});

test("a time that is taken is booked only once staff have seen by whom", async () => {
  const [first, second] = [await arrive(site), await arrive(site, { name: "Kabir Rao" })];
  await asha.act(first, "book", AS_ASKED);
  const halfPast = { ...AS_ASKED, time: "6.30 pm" };
  expect(await (await asha.act(second, "book", halfPast)).text()).toContain("Confirm anyway");
  expect((await asha.post("/desk/new", { ...halfPast, name: "Walk In" })).status).toBe(409);
  expect(site.stored().map(({ status }) => status)).toEqual(["confirmed", "new"]);
  await asha.act(second, "book", { ...halfPast, alongside: first.id });
  expect(current(site, second).appointment.time).toBe(18.5 * 60);
});

test("a shut branch is refused, and on a Sunday staff say which one opens", async () => {
  const meera = await arrive(site);
  const tryTo = async (changes) => (await asha.act(meera, "book", { ...AS_ASKED, ...changes })).text();
  expect(await tryTo({ branch: "jaripatka" })).toContain("Jaripatka is open 7–10 PM");
  expect(await tryTo({ date: "2027-02-27" })).toContain("That day has passed");
  await tryTo({ branch: "jaripatka", date: "2027-03-07", time: "noon" });
  expect(current(site, meera).appointment).toMatchObject({ branch: "jaripatka", date: "2027-03-07", time: 720 });
});

test("the patient is mailed a confirmation, a move, one reminder of the new time and a cancellation", async () => {
  const meera = await arrive(site);
  const mailed = (count) => expect.poll(() => subjectsTo(meera.email)).toHaveLength(count);
  await mailed(1);
  await asha.act(meera, "book", AS_ASKED);
  await mailed(2);
  await asha.act(meera, "book", { ...AS_ASKED, time: "19:00" });
  await mailed(3);
  site.now = india("2027-03-09T10:00");
  await mailed(4);
  await asha.act(meera, "cancelled");
  await mailed(5);
  expect(subjectsTo(meera.email).slice(1)).toEqual([
    "Confirmed: your visit on Wednesday 10 March 2027, 6 PM",
    "Changed: your visit is now on Wednesday 10 March 2027, 7 PM",
    "Reminder: your visit on Wednesday 10 March 2027, 7 PM",
    "Your visit is cancelled",
  ]);
});

test("a failed delivery shows in the inbox and can be sent again", async () => {
  inbox.refuse = (address) => (address === "meera@example.com" ? 550 : null);
  await arrive(site);
  await expect.poll(async () => (await asha.read("/desk")).rows[0].undelivered).toBe(true);
  inbox.refuse = () => null;
  await asha.post("/desk/problems", { retry: (await asha.read("/desk/problems")).deliveries[0].line.id });
  await expect.poll(() => subjectsTo("meera@example.com")).toHaveLength(1);
});

test("a booking by phone needs no e-mail, joins its family, and is listed for a WhatsApp reminder", async () => {
  await arrive(site);
  const booking = {
    ...AS_ASKED,
    date: "2027-03-02",
    name: "Kabir Joshi",
    phone: "090000 00001",
    key: "0123456789abcdef",
  };
  await Promise.all([asha.post("/desk/new", booking), asha.post("/desk/new", booking)]);
  const [, kabir, twin] = site.stored();
  expect([kabir.status, twin]).toEqual(["confirmed", undefined]);
  expect((await asha.read(`/desk/requests/${kabir.id}`)).family.map(({ name }) => name)).toEqual(["Meera Joshi"]);

  const reminder = async () => (await asha.read("/desk/reminders")).rows[0];
  const link = new URL((await reminder()).card.contacts[0].whatsapp);
  expect(link.pathname).toBe("/919000000001");
  expect(link.searchParams.get("text")).toMatch(new RegExp(`reminder.*Tuesday 2 March, 6 PM.*/${kabir.token}`, "s"));
  await asha.act(kabir, "reminded");
  expect((await reminder()).reminder).toBe("Reminded by Asha");
});

test.each(LANGUAGES)("a request in %s gets its WhatsApp draft in that language, if it is on", async (language) => {
  await arrive(site, { language });
  const [{ card }] = (await asha.read("/desk")).rows;
  const catalogue = chatCatalogues[publicationOf(site.server).contexts[language] ? language : "en"];
  expect(new URL(card.contacts[0].whatsapp).searchParams.get("text")).toContain(catalogue.aboutRequest);
  expect(card.language).toBe({ en: "", mr: "Marathi", hi: "Hindi" }[language]);
});

test("a closure reaches the forms, the cached pages and the export at once, and lists the visits to move", async () => {
  const [evening, morning] = [await arrive(site), await arrive(site, { name: "Kabir Rao", email: "k@example.com" })];
  await asha.act(evening, "book", AS_ASKED);
  await asha.act(morning, "book", { ...AS_ASKED, time: "11:00" });
  const home = async () => (await site.get("/")).text();
  const ask = async () => (await site.post(FORMS.exact.path, FORMS.exact.answers)).status;
  const notice = "Itwari: closed Wednesday 10 March, 6–9 PM (Repairs).";
  expect(await home()).not.toContain(notice);

  await asha.post("/desk/closures", {
    branch: "itwari",
    firstDay: "2027-03-10",
    from: "18:00",
    to: "21:00",
    reason: "Repairs",
  });
  expect(await home()).toContain(notice);
  expect(await home()).not.toContain('"who"');
  expect(await ask()).toBe(400);
  const { toMove, closures } = await asha.read("/desk/closures");
  expect(toMove.map(({ name }) => name)).toEqual(["Meera Joshi"]);
  const folder = scratchFolder();
  await exportSite(folder, site.settings, { clock: () => site.now, tell: () => {} });
  expect(readFileSync(join(folder, "index.html"), "utf8")).toContain(notice);

  site.now = india("2027-03-09T10:00");
  await expect.poll(() => subjectsTo("k@example.com").join()).toContain("Reminder");
  expect(subjectsTo(evening.email).join()).not.toContain("Reminder");
  await asha.post("/desk/closures/reopen", { id: closures[0].id });
  expect(await ask()).toBe(303);
});

test("the spreadsheet keeps Devanagari, a phone and a formula as text", async () => {
  const meera = await arrive(site, { name: "मीरा", message: '@a, "b"\nc' });
  await asha.act(meera, "note", { note: "\n=1+1" });
  const file = Buffer.from(await (await asha.get("/desk/requests.csv")).arrayBuffer()).toString();
  expect(file).toMatch(/^\ufeff"ID",/);
  expect(file).toContain(`"2027-03-01 09:00","exact","New","मीरा","'+91-9000000001"`);
  expect(file).toContain(`"'@a, ""b""\nc","'=1+1",,\r\n`);
  expect(file).not.toContain(meera.token);
});

test("erasing leaves no trace of a request in the database's files, and spares one that has just changed", async () => {
  const kept = await arrive(site);
  const gone = await arrive(site, { name: "Zqxw Жук", phone: "+91-9876501234", email: "zqxw@example.com" });
  await asha.act(gone, "book", { ...AS_ASKED, note: "Fears needles" });
  const erase = (version) => asha.post("/desk/erase", { id: gone.id, [`version-${gone.id}`]: version });
  expect((await erase(0)).status).toBe(409);
  await erase(1);

  expect(site.stored().map(({ id }) => id)).toEqual([kept.id]);
  expect((await site.get(`/visit/${gone.token}`)).status).toBe(404);
  const { dataDir } = site.settings;
  const files = readdirSync(dataDir).filter((file) => file.startsWith("clinic.db"));
  const bytes = Buffer.concat(files.map((file) => readFileSync(join(dataDir, file))));
  for (const trace of ["Zqxw", "zqxw", "жук", "9876501234", "needles", gone.id, gone.token]) {
    expect(bytes.includes(trace), trace).toBe(false);
  }
});
