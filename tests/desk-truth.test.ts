// The desk, the mail and the patient's page say only what is so.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ICAL from "ical.js";
import { expect, onTestFinished, test } from "vitest";
import { LANGUAGES } from "~/domain/language";
import { HOUR } from "~/domain/time";
import { messagesAbout } from "~/store/outbox";
import { openPage, withBrowser } from "./support/browser";
import { india } from "./support/clock";
import { AS_ASKED, arrive, current, staffAt } from "./support/desk";
import { startMailServer } from "./support/mail-server";
import { siteForTest } from "./support/site";

const SATURDAY = { ...AS_ASKED, date: "2027-03-06" };
const newTab = withBrowser();

async function clinic(options = {}) {
  const inbox = await startMailServer();
  onTestFinished(inbox.stop);
  const site = await siteForTest({ env: { SMTP_URL: inbox.url, MAIL_TO: "desk@example.com" }, ...options });
  const asha = await staffAt(site);
  return {
    site,
    inbox,
    asha,
    mail: (request, kind) => messagesAbout(site.server.db, request.id).findLast((one) => one.kind === kind),
    subjects: () => inbox.to("meera@example.com").map(({ subject }) => subject),
    toMove: async () => (await asha.read("/desk/closures")).toMove.map(({ name }) => name),
    async open(path) {
      const page = await newTab({ now: null });
      await page.context().addCookies(asha.cookies);
      await openPage(page, site.url + path);
      return page;
    },
  };
}

test("once Saturday leaves the branches' hours, its visit is listed to move and nothing invites her", async () => {
  const { site, asha, mail, subjects, toMove } = await clinic({ edits: {} });
  const [meera, sunday] = [await arrive(site), await arrive(site, { name: "Kabir Rao", email: null })];
  await asha.act(meera, "book", SATURDAY);
  await asha.act(sunday, "book", { ...SATURDAY, date: "2027-03-07", time: "noon" });
  const file = join(site.settings.contentDir, "clinic.yaml");
  const usual = readFileSync(file, "utf8");
  const branches = usual.indexOf("\nbranches:");
  writeFileSync(
    file,
    usual.slice(0, branches) + usual.slice(branches).replace(/^( {6}Mon\S*Sat):/gm, "      Mon-Fri:"),
  );
  await expect.poll(toMove).toEqual(["Meera Joshi"]);

  const page = await (await site.get(`/visit/${meera.token}`)).text();
  expect(page).toContain("This visit has to be moved");
  expect(page).not.toMatch(/is confirmed|visit\.ics|maps\/dir/);
  expect((await site.get(`/visit/${meera.token}/visit.ics`)).status).toBe(404);
  site.now = india("2027-03-05T10:00");
  await expect.poll(() => mail(meera, "reminder").state).toBe("held");
  expect(JSON.stringify((await asha.read(`/desk/requests/${meera.id}`)).deliveries)).toContain(
    "Not sent: the branch is closed",
  );

  writeFileSync(file, usual);
  await expect.poll(() => subjects().at(-1)).toContain("Reminder");
  expect(await toMove()).toEqual([]);
});

test("a closure that starts inside a visit lists it to move, and refuses another booking then", async () => {
  const { site, asha, toMove } = await clinic();
  const [during, before] = [await arrive(site), await arrive(site, { name: "Kabir Rao" })];
  await asha.act(during, "book", { ...AS_ASKED, time: "19:00" });
  await asha.act(before, "book", AS_ASKED);
  await asha.post("/desk/closures", { branch: "itwari", firstDay: AS_ASKED.date, from: "19:30", to: "21:00" });
  expect(await toMove()).toEqual(["Meera Joshi"]);
  expect(await (await asha.act(before, "book", { ...AS_ASKED, time: "18:45" })).text()).toContain("run into a closure");
});

test("a visit at a branch that has left the content is listed to move", async () => {
  const { site, asha, toMove } = await clinic({ edits: {} });
  await asha.act(await arrive(site), "book", AS_ASKED);
  for (const name of ["clinic.yaml", "mr/clinic.yaml", "hi/clinic.yaml"]) {
    const file = join(site.settings.contentDir, name);
    writeFileSync(file, readFileSync(file, "utf8").replace("  itwari:", "  sitabuldi:"));
  }
  await expect.poll(toMove).toEqual(["Meera Joshi"]);
});

test("with mail down, Confirm says that the e-mail has not gone, and says sent only once it has", async () => {
  const { site, inbox, asha, mail, open } = await clinic();
  inbox.refuse = () => 451;
  const meera = await arrive(site);
  const page = await open((await asha.act(meera, "book", AS_ASKED)).headers.get("location"));
  await page.getByText("has not gone, so please tell the patient. That mailbox cannot take mail").waitFor();
  expect(await page.getByRole("link", { name: "Send on WhatsApp" }).count()).toBe(1);

  let release;
  inbox.hold = new Promise((resolve) => (release = resolve));
  inbox.refuse = () => null;
  const problems = (await asha.post("/desk/problems", { retry: "all" })).headers.get("location");
  expect(await (await asha.get(problems)).text()).not.toContain("All is well");
  release();
  await page.getByText("An e-mail was sent to the patient.").waitFor();
  expect(mail(meera, "confirmed").state).toBe("sent");
});

test.each(LANGUAGES)(
  "mails in %s carry the visit to the patient's calendar, move it and remove it",
  async (language) => {
    const { site, inbox, asha } = await clinic();
    const meera = await arrive(site, { language });
    const files = () => inbox.to(meera.email).flatMap(({ attachments }) => attachments.slice(-1));
    const steps = [
      ["book", AS_ASKED, "REQUEST", "CONFIRMED", "2027-03-10T12:30:00Z"],
      ["book", SATURDAY, "REQUEST", "CONFIRMED", "2027-03-06T12:30:00Z"],
      ["cancelled", {}, "CANCEL", "CANCELLED", "2027-03-06T12:30:00Z"],
    ];
    const { clinic: facts } = site.server.site().byLanguage[language];
    for (const [index, [action, fields, method, status, start]] of steps.entries()) {
      await asha.act(meera, action, fields);
      await expect.poll(files).toHaveLength(index + 1);
      const text = new TextDecoder("utf-8", { fatal: true }).decode(files()[index].content);
      expect(text.split("\r\n").filter((line) => Buffer.byteLength(line) > 75 || /[\r\n]/.test(line))).toEqual([]);
      const calendar = new ICAL.Component(ICAL.parse(text));
      const event = calendar.getFirstSubcomponent("vevent");
      const values = (of, ...names) => names.map((name) => String(of.getFirstPropertyValue(name)));
      expect(values(calendar, "version", "method", "prodid")).toEqual(["2.0", method, expect.stringMatching(/^-\/\//)]);
      expect(values(event, "uid", "sequence", "status", "dtstart", "dtstamp")).toEqual([
        meera.id,
        `${index + 1}`,
        status,
        start,
        "2027-03-01T03:30:00Z",
      ]);
      expect(values(event, "organizer", "attendee").join().toLowerCase()).toBe(
        `mailto:${facts.email},mailto:${meera.email}`,
      );
      expect(values(event, "summary", "location")).toEqual([
        expect.stringContaining(facts.name),
        facts.branches.find(({ id }) => id === "itwari").address,
      ]);
    }
  },
);

test("on a Saturday, Reminders lists Sunday's and Monday's patients, and drops one who cancels", async () => {
  const { site, asha, open } = await clinic({ now: india("2027-03-06T11:00") });
  const booked = [];
  for (const day of ["07", "08", "09"]) {
    booked.push(await arrive(site, { name: `Comes ${day}`, email: null }));
    await asha.act(booked.at(-1), "book", { ...AS_ASKED, date: `2027-03-${day}`, time: "noon" });
  }
  const page = await open("/desk/reminders");
  const names = () => page.locator("main li a.heading").allTextContents();
  expect(await names()).toEqual(["Comes 07", "Comes 08"]);
  await asha.act(booked[1], "cancelled");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(names).toEqual(["Comes 07"]);
});

test("a patient who was reminded on a wrong number is to be reminded again once it is corrected", async () => {
  const { site, asha } = await clinic();
  const meera = await arrive(site, { email: null });
  await asha.act(meera, "book", { ...AS_ASKED, date: "2027-03-02" });
  await asha.act(meera, "reminded");
  const after = async (name, phone) => {
    await asha.post(`/desk/requests/${meera.id}/details`, { name, phone, version: current(site, meera).version });
    return (await asha.read("/desk/reminders")).rows[0].reminder;
  };
  expect(await after("Mira Joshi", meera.phone)).toBe("Reminded by Asha");
  expect(await after("Mira Joshi", "91234 56780")).toBe("");
});

test("keeping the time tells the patient, each time, by mail, on her page and in a WhatsApp draft", async () => {
  const { site, asha, subjects } = await clinic();
  const meera = await arrive(site);
  await asha.act(meera, "book", AS_ASKED);
  for (const round of [1, 2]) {
    await site.post(`/visit/${meera.token}`, { action: "move", date: `2027-03-1${round}` });
    await asha.act(meera, "kept");
    await expect.poll(() => subjects().filter((subject) => subject.startsWith("Unchanged"))).toHaveLength(round);
  }
  expect(await (await site.get(`/visit/${meera.token}`)).text()).toContain("Your visit stays as booked.");
  const { notice } = await asha.read(`/desk/notice?done=${meera.id}`);
  expect(decodeURIComponent(notice.whatsapp)).toContain("Your visit stays on Wednesday 10 March, 6 PM");
});

test("a cancelled visit gets its time back only once staff have seen who has it now, and the patient is told", async () => {
  const { site, asha, subjects, open } = await clinic();
  const [meera, kabir] = [await arrive(site), await arrive(site, { name: "Kabir Rao", email: null })];
  await asha.act(meera, "book", AS_ASKED);
  await asha.act(meera, "cancelled");
  await asha.act(kabir, "book", AS_ASKED);
  await asha.act(meera, "attended");
  const page = await open(`/desk/requests/${meera.id}`);
  await page.getByText("Correct the status").click();
  await page.getByRole("button", { name: "Back to confirmed" }).click();
  await page.getByText("Kabir Rao is booked at that time").waitFor();
  expect(current(site, meera).status).toBe("attended");
  await page.getByRole("button", { name: "Back to confirmed" }).click();
  await expect.poll(() => current(site, meera).status).toBe("confirmed");
  await expect.poll(() => subjects().at(-1)).toContain("Confirmed");
});

test("two walk-ins of one name are two bookings", async () => {
  const { site, asha } = await clinic();
  const enter = async (more) => {
    const { key } = (await asha.read("/desk/new")).form.values;
    return (await asha.post("/desk/new", { name: "Vijay Rao", ...AS_ASKED, key, ...more })).status;
  };
  expect([await enter(), await enter(), await enter({ alongside: site.stored()[0].id })]).toEqual([303, 409, 303]);
  expect(site.stored()).toHaveLength(2);
});

test("a request is due by the time that it asks for, if that comes before the promise", async () => {
  const { site, inbox, asha } = await clinic({ now: india("2027-02-28T20:00") });
  await arrive(site, { name: "Next week" });
  site.now = india("2027-03-01T08:30");
  await arrive(site, { name: "This evening", date: "2027-03-01", time: null, window: "evening" });
  await arrive(site, { name: "At eleven", date: "2027-03-01", time: 11 * 60 });
  expect((await asha.read("/desk")).rows.map(({ card }) => `${card.name}: ${card.promise.text}`)).toEqual([
    "At eleven: 2 hours left",
    "This evening: 9 hours left",
    "Next week: 11 hours left",
  ]);
  site.now += 1.5 * HOUR;
  const alert = () => inbox.mails.find(({ subject }) => subject.startsWith("Still waiting"))?.text;
  await expect.poll(alert).toMatch(/At eleven.*needed by 11 AM on Monday 1 March/s);
});

test("staff can keep a visit on a day that only the office still keeps", async () => {
  const { site, asha, toMove } = await clinic({ edits: {} });
  const meera = await arrive(site);
  await asha.act(meera, "book", SATURDAY);
  const file = join(site.settings.contentDir, "clinic.yaml");
  writeFileSync(file, readFileSync(file, "utf8").replace(/^ {6}Mon\S*Sat:/gm, "      Mon-Fri:"));
  await expect.poll(toMove).toEqual(["Meera Joshi"]);
  await asha.act(meera, "book", SATURDAY);
  expect(await toMove()).toEqual([]);
});

test("a patient whose mail bounces is left for staff to remind, and only her last mail is a problem", async () => {
  const { site, inbox, asha, mail } = await clinic();
  inbox.refuse = (address) => (address === "meera@example.com" ? 550 : null);
  const meera = await arrive(site);
  await expect.poll(() => mail(meera, "received").state).toBe("failed");
  await asha.act(meera, "book", { ...AS_ASKED, date: "2027-03-08" });
  await expect.poll(() => mail(meera, "confirmed").state).toBe("failed");
  expect((await asha.read("/desk/problems")).deliveries).toHaveLength(1);
  site.now = india("2027-03-06T19:00");
  expect((await (await staffAt(site, "Ravi")).read("/desk/reminders")).rows).toMatchObject([{ reminder: "" }]);
});

test("a booking that was taken back and then cancelled leaves the patient's calendar", async () => {
  const { site, inbox, asha } = await clinic();
  const meera = await arrive(site, { form: "quick", date: null, time: null, window: "evening" });
  await asha.act(meera, "book", AS_ASKED);
  await asha.act(meera, "new");
  await asha.act(meera, "cancelled");
  const lastFile = () => inbox.to("meera@example.com").at(-1)?.attachments[0]?.content.toString();
  await expect.poll(lastFile).toMatch(/METHOD:CANCEL.*DTSTART:20270310T123000Z/s);
});
