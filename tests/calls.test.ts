import { expect, onTestFinished, test } from "vitest";
import { addDays, HOUR, instantAt } from "~/domain/time";
import { messagesAbout } from "~/store/outbox";
import { axeFindings, hydrated, openPage, scrollsSideways, withBrowser } from "./support/browser";
import { india } from "./support/clock";
import { sampleCopy } from "./support/content";
import { arrive, current, staffAt } from "./support/desk";
import { mainText, press } from "./support/desk-tab";
import { DIARY_EDITS } from "./support/diary";
import { startMailServer } from "./support/mail-server";
import { siteForTest } from "./support/site";

const newTab = withBrowser();

async function clinic({ env, ...options } = {}) {
  const inbox = await startMailServer();
  onTestFinished(inbox.stop);
  const site = await siteForTest({ env: { SMTP_URL: inbox.url, MAIL_TO: "desk@example.com", ...env }, ...options });
  const asha = await staffAt(site);
  const phones = new Map();
  const desk = {
    site,
    asha,
    inbox,
    async book(name, date, time = "18:00", changes = {}) {
      phones.set(name, changes.phone ?? phones.get(name) ?? `+91-90000001${String(phones.size).padStart(2, "0")}`);
      const request = await arrive(site, { name, email: null, date, ...changes, phone: phones.get(name) });
      await desk.act(request, "book", { branch: "itwari", date, time, together: "yes" });
      return request;
    },
    async act(request, action, fields) {
      expect((await asha.act(request, action, fields)).status, `${request.name}: ${action}`).toBe(303);
    },
    async seen(request, next) {
      await desk.act(request, "attended");
      if (next) await desk.act(request, next);
    },
    says: (request, action) => site.post(`/visit/${current(site, request).token}`, { action }),
    calls: async () => (await asha.read("/desk/calls")).calls,
    listed: async () =>
      (await desk.calls()).flatMap(({ lines }) => lines.map(({ name, reason }) => `${name} ${reason}`)),
    async call(name, action = "contacted") {
      const { lines } = (await desk.calls()).find((call) => call.lines.some((line) => line.name === name));
      await asha.post("/desk/calls", { action, entry: lines.map(({ key }) => key) });
    },
    recalls: () => inbox.mails.filter(({ headers }) => headers.get("list")?.unsubscribe),
  };
  return desk;
}

const draftOf = ({ contact }) => new URL(contact.whatsapp).searchParams.get("text");

test("over seven months, each entry appears once, on its day, and leaves when it should", {
  timeout: 240_000,
}, async () => {
  // The site reads its content again on each new day, which is quickest in one language.
  const desk = await clinic({ env: { CONTENT_DIR: (await sampleCopy()).folder } });
  const { site, book, seen, act, call, says } = desk;
  const visits = {};
  const first = [
    "Books",
    "Silent",
    "Toothache",
    "Early",
    "Quarterly",
    "Sitting",
    "Cancels",
    "Done",
    "Moved away",
    "Ignored",
    "Misses",
  ];
  const times = ["10:00", "11:00", "12:00", "13:00", "18:00", "19:00"];
  for (const [index, name] of first.entries())
    visits[name] = await book(name, index < 6 ? "2027-03-02" : "2027-03-03", times[index % 6]);

  const script = {
    async "03-02"() {
      for (const name of ["Books", "Silent", "Toothache", "Early"]) await seen(visits[name], "recall-planned 6");
      await seen(visits.Quarterly, "recall-planned 3");
      await seen(visits.Sitting, "sitting-planned");
    },
    async "03-03"() {
      await seen(visits.Cancels, "sitting-planned");
      visits.second = await book("Cancels", "2027-03-17");
      await seen(visits.Done, "nothing-planned");
      await seen(visits["Moved away"], "recall-planned 1");
      for (const name of ["Ignored", "Misses"]) await act(visits[name], "missed");
    },
    "03-04": () => call("Misses"),
    "03-05": () => book("Sitting", "2027-03-09"),
    async "03-12"() {
      visits.again = await book("Misses", "2027-03-15");
    },
    async "03-15"() {
      await act(visits.again, "missed");
      await says(visits.second, "cancel");
    },
    "03-16": () => call("Misses", "calls-stopped"),
    "03-18": () => book("Cancels", "2027-03-20"),
    "04-05": () => call("Moved away", "calls-stopped"),
    async "05-03"() {
      visits.held = await book("Holder", "2027-05-12");
      visits.later = await book("Later", "2027-05-28");
      visits.keen = await book("Keen", "2027-05-26");
      visits.patient = await book("Patient", "2027-05-27");
      for (const name of ["keen", "patient"]) await says(visits[name], "wants-earlier");
    },
    "05-04": () => says(visits.later, "cancel"),
    "05-05": () => says(visits.held, "cancel"),
    "05-06": () => call("Patient"),
    "05-10": () => act(visits.keen, "book", { branch: "itwari", date: "2027-05-12", time: "18:00" }),
    "05-20": async () => seen(await book("Toothache", "2027-05-20"), "nothing-planned"),
    "06-03": () => book("Quarterly", "2027-06-05"),
    "08-20": () => book("Early", "2027-08-25"),
    "09-02": () => call("Silent"),
    "09-03": () => book("Books", "2027-09-08"),
    "09-06": () => book("Toothache", "2027-09-09"),
    "09-16": () => call("Silent"),
    "09-30": () => call("Silent"),
  };

  const changes = {};
  let before = [];
  async function look(day) {
    const now = await desk.listed();
    expect(new Set(now).size, day).toBe(now.length);
    for (const [sign, these, those] of [
      ["+", now, before],
      ["-", before, now],
    ])
      for (const entry of these.filter((one) => !those.includes(one)))
        changes[entry] = `${changes[entry] ?? ""} ${sign}${day}`.trim();
    before = now;
  }
  for (let date = "2027-03-01"; date <= "2027-10-20"; date = addDays(date, 1)) {
    site.now = instantAt(date, 9 * 60 + 30);
    const day = date.slice(5);
    await look(day);
    if (!script[day]) continue;
    await script[day]();
    await look(day);
  }

  expect(changes).toEqual({
    "Sitting sitting": "+03-03 -03-05",
    "Ignored no-show": "+03-03 -04-03",
    "Misses no-show": "+03-03 -03-04 +03-11 -03-12 +03-15 -03-16",
    "Cancels sitting": "+03-15 -03-18",
    "Moved away recall": "+04-03 -04-05",
    "Keen earlier": "+05-05 -05-10",
    // Once Keen has taken the 12th, the time that she left is offered, until it has passed.
    "Patient earlier": "+05-05 -05-06 +05-08 -05-27",
    "Quarterly recall": "+06-02 -06-03",
    "Books recall": "+09-02 -09-03",
    "Toothache recall": "+09-02 -09-06",
    "Silent recall": "+09-02 -09-02 +09-16 -09-16 +09-30 -09-30",
  });
  expect(desk.recalls()).toEqual([]);
});

test("a family is one call with one draft, which two people marking it count once", async () => {
  const desk = await clinic({ edits: { "clinic.yaml": (text) => text.replace(/^languages:.*/m, "languages: [mr]") } });
  const { site, asha, book, seen, act } = desk;
  const companions = [{ name: "आरव जोशी", treatments: ["checkup"] }];
  const mother = await book("मीरा जोशी", "2027-03-02", "18:00", {
    language: "mr",
    treatments: ["filling"],
    companions,
  });
  await seen(mother, "sitting-planned");
  await act(
    site.stored().find(({ party }) => party),
    "missed",
  );
  site.now = india("2027-03-03T10:00");

  const [call, ...others] = await desk.calls();
  expect([call.lines.map(({ reason }) => reason), others]).toEqual([["no-show", "sitting"], []]);
  expect(draftOf(call)).toMatch(/^नमस्कार मीरा जोशी.*\n.*आरव जोशी/);
  const link = draftOf(call).split(" ").at(-1);
  expect(link).toBe(`${site.url}/mr/book-appointment?treatment=filling&branch=itwari&utm_campaign=sitting`);
  expect(await (await fetch(link)).text()).toMatch(
    /value="filling"[^>]*(selected|checked)|(selected|checked)=""[^>]*value="filling"/,
  );

  const entry = call.lines.map(({ key }) => key);
  const said = [];
  for (const staff of [asha, await staffAt(site, "Ravi")])
    said.push((await staff.post("/desk/calls", { action: "contacted", entry })).headers.get("location"));
  expect(said).toEqual(["/desk/calls?said=contacted", "/desk/calls?said=call-unchanged"]);
  const { calls, done } = await asha.read("/desk/calls");
  expect([calls, done]).toMatchObject([[], [{ text: "Back on Wednesday 10 March, if still unbooked." }]]);
  await asha.post("/desk/calls", { action: "calls-resumed", entry: done[0].keys });
  expect(await desk.calls()).toEqual([call]);
});

test("a corrected status, a merge and an erasure each leave the list right", async () => {
  const desk = await clinic();
  const { site, asha, book, act } = desk;
  const meera = await book("Meera Joshi", "2027-03-02", "18:00", { phone: "+91-9000000001" });
  await act(meera, "missed");
  await act(meera, "attended");
  site.now = india("2027-03-03T10:00");
  expect([await desk.listed(), (await asha.read("/desk/calls")).unplanned.length]).toEqual([[], 1]);
  expect((await asha.act(meera, "recall-planned 99")).status).toBe(400);
  await act(meera, "sitting-planned");

  const misspelt = await book("Mira Joshi", "2027-03-09", "18:00", { phone: "+91-9000000001" });
  expect((await desk.calls())[0].open[0].text).toBe("Mira Joshi is booked for Tuesday 9 March");
  const [keep, other] = [meera, misspelt].map((one) => current(site, one).appointment.patientId);
  const merge = `/desk/patients/${keep}/merge`;
  const { stamp } = await asha.read(`${merge}?with=${other}`);
  await asha.post(merge, { with: other, keep, stamp });
  expect(await desk.listed()).toEqual([]);

  const erase = (request) =>
    asha.post("/desk/erase", { id: request.id, [`version-${request.id}`]: current(site, request).version });
  await erase(misspelt);
  expect(await desk.listed()).toEqual(["Meera Joshi sitting"]);
  await erase(meera);
  expect(await desk.listed()).toEqual([]);
});

test("an earlier time is offered only if it fits her visit, and at once when another comes free", async () => {
  const desk = await clinic({ edits: DIARY_EDITS });
  const { site, book, act, says } = desk;
  const lead = { dentist: "lead", treatments: ["routine-checkup"] };
  const short = [];
  for (const time of ["18:00", "18:15", "18:30", "18:45"])
    short.push(await book(`At ${time}`, "2027-03-04", time, lead));
  const keen = await book("Keen", "2027-03-16", "18:00", { ...lead, treatments: ["filling"] });
  await act(keen, "wants-earlier");
  const offers = async () => (await desk.calls()).map(({ lines }) => lines[0].offer.when);

  await act(short[1], "cancelled");
  expect(await offers()).toEqual([]);
  await act(short[2], "book", { branch: "itwari", date: "2027-03-18", time: "18:00" });
  expect(await offers()).toEqual(["Thursday 4 March, 6:15 PM"]);
  expect(draftOf((await desk.calls())[0])).toContain(`/visit/${keen.token}`);
  await desk.call("Keen");
  expect(await offers()).toEqual([]);
  site.now += HOUR;
  await act(short[0], "cancelled");
  expect(await offers()).toEqual(["Thursday 4 March, 6 PM"]);

  // The time that she gives up herself is no offer.
  await says(keen, "not-earlier");
  await act(keen, "book", { branch: "itwari", date: "2027-03-23", time: "18:00" });
  site.now = india("2027-03-05T10:00");
  await says(keen, "wants-earlier");
  expect(await offers()).toEqual([]);
});

test("a recall is mailed once, only to someone who agreed and is still unbooked, and one post stops it", async () => {
  const desk = await clinic();
  const { site, book, seen, says, act } = desk;
  const people = {};
  const names = ["agreed", "silent", "withdrew", "booked", "told-staff", "sister"];
  for (const [index, name] of names.entries()) {
    const shared = /agreed|sister/.test(name) ? { email: "agreed@example.com", phone: "+91-9000000009" } : {};
    people[name] = await book(name, addDays("2027-03-01", index), "18:00", {
      email: `${name}@example.com`,
      treatments: ["filling"],
      ...shared,
    });
    if (!/silent|told/.test(name)) await says(people[name], "recall-agreed");
  }
  // Someone who knows her name and number cannot have her recalls sent to another address.
  const stranger = await book("silent", "2027-03-09", "18:00", { email: "stranger@example.com" });
  await says(stranger, "recall-agreed");
  for (const name of names) await seen(people[name], `recall-planned ${name === "sister" ? 12 : 6}`);
  await act(people["told-staff"], "recall-agreed");
  await says(people.withdrew, "recall-stopped");
  site.now = india("2027-08-30T10:00");
  await book("booked", "2027-09-20");
  const planned = (name) => messagesAbout(site.server.db, people[name].id).filter(({ kind }) => kind === "recall");
  expect(names.map((name) => planned(name).length)).toEqual([1, 0, 0, 0, 1, 1]);
  expect(planned("agreed")[0].dueAt).toBe(india("2027-09-01T10:00"));

  site.now = india("2027-09-06T10:00");
  await expect.poll(() => ["agreed", "told-staff"].map((name) => planned(name)[0].state)).toEqual(["sent", "sent"]);
  expect(
    desk
      .recalls()
      .flatMap(({ recipients }) => recipients)
      .sort(),
  ).toEqual(["agreed@example.com", "told-staff@example.com"]);
  await act(people.agreed, "note", { note: "Any change plans the mail afresh." });
  expect(planned("agreed")).toHaveLength(1);

  const mail = desk.recalls().find(({ recipients }) => recipients[0] === "agreed@example.com");
  const stop = /\S+stop-recalls/.exec(mail.text)[0];
  expect(mail.headers.get("list")).toMatchObject({
    unsubscribe: { url: stop },
    "unsubscribe-post": { name: "List-Unsubscribe=One-Click" },
  });
  expect(mail.text).toContain("/book-appointment?treatment=checkup&branch=itwari");
  expect(mail.text).not.toMatch(/filling/i);
  expect(mail.text).not.toContain(people.agreed.token);
  await act(people.agreed, "recall-planned 6");
  expect(planned("agreed")).toHaveLength(1);
  await fetch(stop);
  expect(planned("sister")).toHaveLength(1);
  const stopped = await fetch(stop, { method: "POST", body: "List-Unsubscribe=One-Click", redirect: "manual" });
  expect([stopped.status, planned("sister")]).toEqual([200, []]);
  expect(await desk.listed()).toContain("agreed recall");
});

test("a stop by staff holds on every request, and a corrected address does not inherit a yes", async () => {
  const { site, asha, book, seen, says, act } = await clinic();
  const first = await book("Meera", "2027-03-01", "18:00", { email: "meera@example.com" });
  await says(first, "recall-agreed");
  await seen(first, "recall-planned 6");
  const second = await book("Meera", "2027-03-09", "18:00", { email: "work@example.com", treatments: ["filling"] });
  const planned = () => messagesAbout(site.server.db, first.id).filter(({ kind }) => kind === "recall").length;
  expect(planned()).toBe(1);
  await act(second, "recall-stopped");
  await asha.post("/desk/erase", { id: second.id, [`version-${second.id}`]: current(site, second).version });
  expect([planned(), site.stored().length]).toEqual([0, 1]);

  await says(first, "recall-agreed");
  expect(planned()).toBe(1);
  const { name, phone, version } = current(site, first);
  await asha.post(`/desk/requests/${first.id}/details`, { name, phone, version, email: "real@example.com" });
  expect([planned(), current(site, first).email]).toEqual([0, "real@example.com"]);
});

test("a visit for something else hides no check-up or no-show, and a cancelled next sitting is called about", async () => {
  const desk = await clinic();
  const { site, book, seen, act } = desk;
  const filling = { treatments: ["filling"] };
  await seen(await book("Stitches", "2027-03-01"), "recall-planned 1");
  await seen(await book("Stitches", "2027-03-04", "18:00", filling), "nothing-planned");
  const missed = await book("Far off", "2027-03-02", "18:00", filling);
  await book("Far off", "2027-05-28");
  await act(missed, "missed");
  await seen(await book("Untapped", "2027-03-03", "18:00", filling));
  await act(await book("Untapped", "2027-03-16", "18:00", filling), "cancelled");
  const phone = "+91-9000000001";
  await seen(await book("Mother", "2027-03-01", "19:00", { phone }), "recall-planned 1");
  await seen(await book("Child", "2027-03-05", "19:00", { phone }), "recall-planned 1");

  site.now = india("2027-04-01T10:00");
  expect(await desk.listed()).toEqual([
    "Far off no-show",
    "Untapped sitting",
    "Stitches recall",
    "Mother recall",
    "Child recall",
  ]);
  for (const name of ["Mother", "Far off"]) await desk.call(name);
  site.now = india("2027-04-08T10:00");
  await desk.call("Far off");
  const { done } = await desk.asha.read("/desk/calls");
  await desk.asha.post("/desk/calls", { action: "calls-resumed", entry: done[0].keys });
  expect(await desk.listed()).toEqual(["Far off no-show", "Untapped sitting", "Stitches recall"]);
});

test("saying that she is coming holds for that time only, and spares a reminder only if it is recent", async () => {
  const { site, asha, book, says, act } = await clinic();
  const [early, late] = [await book("Early", "2027-03-10"), await book("Late", "2027-03-10", "19:00")];
  await says(early, "coming");
  site.now = india("2027-03-09T12:00");
  await says(late, "coming");
  const { rows } = await asha.read("/desk/reminders");
  expect(rows.map(({ card, reminder }) => [card.saidComing, reminder])).toEqual([
    [true, ""],
    [true, "Said they are coming"],
  ]);
  await act(late, "book", { branch: "itwari", date: "2027-03-11", time: "19:00" });
  expect(current(site, late).saidComing).toBe(false);
  await act(late, "cancelled");
  for (const action of ["coming", "wants-earlier", "recall-agreed"])
    expect((await says(late, action)).status).toBe(409);
});

test("on a phone: the patient's three answers, one tap after Attended, a call, and the link that stops recalls", async () => {
  const desk = await clinic();
  const { site, asha, book } = desk;
  const meera = await book("Meera Joshi", "2027-03-10", "18:00", { email: "meera@example.com" });
  const holder = await book("Holder", "2027-03-01");
  const page = await newTab({ now: null });
  const isSound = async () => expect([await axeFindings(page), await scrollsSideways(page)]).toEqual([[], false]);
  await openPage(page, `${site.url}/visit/${meera.token}`);
  for (const [button, text] of [
    ["I am coming", "noted that you are coming"],
    ["I would come earlier", "we will try to reach you"],
    ["Yes, e-mail me", "we will e-mail you"],
  ]) {
    await press(page, button);
    await mainText(page).toContain(text);
    await hydrated(page);
  }
  await isSound();

  await desk.act(holder, "cancelled");
  await page.context().addCookies(asha.cookies);
  await openPage(page, `${site.url}/desk/calls`);
  await isSound();
  await page.getByRole("link", { name: "Move to Monday 1 March, 6 PM" }).click();
  await page.waitForURL("**/requests/**");
  await hydrated(page);
  await press(page, /^Move/);
  await mainText(page).toContain("Moved to Monday 1 March, 6 PM");

  await openPage(page, `${site.url}/desk/day`);
  await press(page, /^Attended/);
  await mainText(page).toContain("What is next?");
  await hydrated(page);
  await isSound();
  await press(page, "Check-up in 6 months");
  await mainText(page).toContain("Check-up due Wednesday 1 September");

  site.now = india("2027-09-01T10:00");
  await expect.poll(() => desk.recalls().length).toBe(1);
  await openPage(page, `${site.url}/desk/calls`);
  await press(page, /^Contacted/);
  await mainText(page).toContain("Back on Wednesday 15 September");
  await openPage(page, desk.recalls()[0].headers.get("list").unsubscribe.url);
  await page.getByRole("heading", { name: "Check-up e-mails are stopped" }).waitFor();
  await isSound();
  const { plans } = await asha.read(`/desk/patients/${current(site, meera).appointment.patientId}`);
  expect(plans.recallMail.isAgreed).toBe(false);
});
