import { afterEach, beforeEach, expect, test } from "vitest";
import { DAY, HOUR } from "~/domain/time";
import { messagesAbout } from "~/store/outbox";
import { india } from "./support/clock";
import { AS_ASKED, arrive, current, PASSWORD, staffAt } from "./support/desk";
import { startMailServer } from "./support/mail-server";
import { runSite } from "./support/site";

let site;
let inbox;
let asha;
let meera;
let page;
beforeEach(async () => {
  inbox = await startMailServer();
  site = await runSite({ env: { SMTP_URL: inbox.url, MAIL_TO: "desk@example.com" } });
  asha = await staffAt(site);
  meera = await arrive(site);
  page = `/desk/requests/${meera.id}`;
});
afterEach(async () => {
  await site.stop();
  await inbox.stop();
});

const found = async (search) => (await asha.read(`/desk?search=${search}`)).rows.map(({ card }) => card.name);
const mails = (address, subject) => inbox.to(address).filter((mail) => mail.subject.startsWith(subject));
const correct = (fields, by = asha) => {
  const { name, phone, email, version } = current(site, meera);
  return by.post(`${page}/details`, { name, phone, email, version, ...fields });
};

test("a corrected name is recorded and found, and leaves the private link alone", async () => {
  await Promise.all([1, 2].map(() => correct({ name: "Mira Kale" })));
  expect([await found("kale"), await found("joshi")]).toEqual([["Mira Kale"], []]);
  const { history, card } = await asha.read(page);
  expect(history).toMatchObject([{ what: "Details corrected", note: "Name was Meera Joshi", by: "Asha, today, 9 AM" }]);
  expect(card.lastNote).toBe("");
  expect(current(site, meera).token).toBe(meera.token);
});

test("a corrected address gets the confirmation and the reminder, and the wrong one's link dies", async () => {
  await asha.act(meera, "book", AS_ASKED);
  await expect.poll(() => mails(meera.email, "Confirmed")).toHaveLength(1);
  await correct({ email: "right@example.com", phone: "91234 56780" });
  await expect.poll(() => mails("right@example.com", "Confirmed")[0]?.text).toContain(current(site, meera).token);
  expect((await site.get(`/visit/${meera.token}`)).status).toBe(404);
  expect([await found("9123456780"), await found(meera.phone.slice(-10))]).toEqual([["Meera Joshi"], []]);
  site.now = india("2027-03-09T10:01");
  await expect.poll(() => inbox.to("right@example.com"), { timeout: 5000 }).toHaveLength(2);
});

test("a bad or overtaken correction changes nothing", async () => {
  expect((await correct({ name: "Mira", phone: "12" })).status).toBe(400);
  await correct({ name: "Mira Kale" }, await staffAt(site, "Ravi"));
  const late = await correct({ name: "Meera Joshi", email: "", version: 0 });
  expect(await late.text()).toContain("Not saved: Ravi changed this request");
  expect(current(site, meera)).toMatchObject({ name: "Mira Kale", email: meera.email });
});

test("changing your password needs the present one, and ends your other sign-ins", async () => {
  const elsewhere = await staffAt(site);
  const password = "three other words";
  const change = (present) => asha.post("/desk/password", { current: present, password, again: password });
  expect((await change("not the right one")).status).toBe(400);
  for (const _tap of [1, 2]) expect((await change(PASSWORD)).headers.get("location")).toBe("/desk?said=password");
  expect([(await asha.get("/desk")).status, (await elsewhere.get("/desk")).status]).toEqual([200, 303]);
  const signIn = async (one) => (await site.post("/desk/sign-in", { name: "Asha", password: one })).status;
  expect([await signIn(PASSWORD), await signIn(password)]).toEqual([401, 303]);
});

test("staff are mailed each wish for another time, with its day and words", async () => {
  await asha.act(meera, "book", AS_ASKED);
  const asks = () => mails("desk@example.com", "Asks for another time");
  await site.post(`/visit/${meera.token}`, { date: "2027-03-12", message: "After school" });
  await expect.poll(() => asks()[0]?.text).toMatch(/Friday 12 March.*After school/s);
  await site.post(`/visit/${meera.token}`, { date: "2027-03-13" });
  await expect.poll(() => asks()[1]?.text).toContain("Saturday 13 March");
  expect(asks()[1].messageId).not.toBe(asks()[0].messageId);
});

test("what was typed when a sign-in ended is offered again, unsaved, until that form is next sent", async () => {
  site.now += 366 * DAY;
  const forms = { [page]: "note", [`${page}/details`]: "name", "/desk/new": "note", "/desk/closures": "reason" };
  for (const [path, field] of Object.entries(forms)) {
    const address = (await asha.post(path, { action: "note", [field]: "Typed with care" })).headers.get("location");
    expect(address).not.toContain("Typed");
    const next = new URL(address, site.url).searchParams.get("next");
    expect((await site.get(next)).status).toBe(303);
    const again = await staffAt(site);
    expect((await again.read(next)).form.values[field], path).toEqual(["Typed with care"]);
    await again.post(path, {});
    expect(await (await again.get(next)).text(), path).not.toContain("Typed with care");
  }
  expect(current(site, meera).version).toBe(0);
});

test("with a full database the desk says so and keeps the note", async () => {
  const { $client: client } = site.server.db;
  client.pragma(`max_page_count = ${client.pragma("page_count", { simple: true })}`);
  const note = "दात".repeat(600);
  const response = await asha.act(meera, "note", { note });
  client.pragma("max_page_count = 100000");
  const html = await (await asha.get(response.headers.get("location"))).text();
  expect(html).toContain("Not saved: the database is full or busy");
  expect(html).toContain(`${note}</textarea>`);
  expect(current(site, meera).version).toBe(0);
});

test("a booking entered again is a repeat only while the first stands, and its note is kept", async () => {
  const enter = async (note) => {
    const response = await asha.post("/desk/new", { name: "Vijay Rao", ...AS_ASKED, note, key: "0123456789abcdef" });
    return { id: response.headers.get("location").split("=")[1] };
  };
  const first = await enter("");
  expect(await enter("Uses a wheelchair")).toEqual(first);
  expect((await asha.read(`/desk/requests/${first.id}`)).card.lastNote).toBe("Asha: Uses a wheelchair");
  await asha.act(first, "book", { ...AS_ASKED, date: "2027-03-11" });
  const second = await enter("");
  expect(current(site, second).appointment.date).toBe("2027-03-10");
  expect(await enter("")).toEqual(second);
});

test("no e-mail is promised for a visit whose time has passed", async () => {
  site.now = india("2027-03-10T18:00") + HOUR;
  const { verdict } = await asha.read(`/desk/advice?${new URLSearchParams({ id: meera.id, ...AS_ASKED })}`);
  const alongside = verdict.warnings.map(({ key }) => key);
  const address = (await asha.act(meera, "book", { ...AS_ASKED, alongside })).headers.get("location");
  expect(await (await asha.get(address)).text()).toContain("No e-mail goes out");
});

test("a visit in a closure is not confirmed again by mail, nor shown as about to be reminded", async () => {
  await asha.act(meera, "book", AS_ASKED);
  await asha.post("/desk/closures", { branch: "itwari", firstDay: AS_ASKED.date });
  await correct({ email: "right@example.com" });
  await expect
    .poll(() => messagesAbout(site.server.db, meera.id).find(({ kind }) => kind === "confirmed").state)
    .toBe("held");
  site.now = india("2027-03-09T00:01");
  expect((await asha.read("/desk/reminders")).rows).toMatchObject([{ reminder: "", card: { inClosure: true } }]);

  await asha.post("/desk/closures/reopen", { id: (await asha.read("/desk/closures")).closures[0].id });
  await expect.poll(() => mails("right@example.com", "Confirmed")).toHaveLength(1);
});
