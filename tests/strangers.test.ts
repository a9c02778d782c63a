// Anyone can type anyone's details into a form.
import { expect, onTestFinished, test } from "vitest";
import { DAY, HOUR, MINUTE } from "~/domain/time";
import { messagesAbout } from "~/store/outbox";
import { openPage, withBrowser } from "./support/browser";
import { AS_ASKED, staffAt } from "./support/desk";
import { FORMS, fillIn, receiptId, send } from "./support/forms";
import { startMailServer } from "./support/mail-server";
import { siteForTest } from "./support/site";

const { exact, quick } = FORMS;
const newTab = withBrowser();

async function clinic() {
  const inbox = await startMailServer();
  onTestFinished(inbox.stop);
  const site = await siteForTest({ env: { SMTP_URL: inbox.url, MAIL_TO: "desk@example.com" } });
  const post = async ({ path, answers }, more = {}, from = "203.0.113.1") => {
    const headers = { accept: "application/json", "x-forwarded-for": from };
    return (await (await site.post(path, { ...answers, ...more }, headers)).json()).receipt;
  };
  const due = () =>
    site
      .stored()
      .flatMap(({ id }) => messagesAbout(site.server.db, id))
      .filter(({ state, dueAt }) => state === "waiting" && dueAt <= site.now);
  const newKey = async () => /name="key" value="(\w{32})"/.exec(await (await site.get(exact.path)).text())[1];
  return { site, inbox, post, newKey, asha: await staffAt(site), allSent: () => expect.poll(due).toEqual([]) };
}

test("whoever posts a patient's answers gets a request of their own, which the desk shows beside hers", async () => {
  const { post, newKey, asha } = await clinic();
  const hers = await post(exact, { key: await newKey() });
  await asha.act(hers, "book", AS_ASKED);
  const others = [];
  for (const key of [await newKey(), "", "", "1", "1"]) others.push(await post(exact, { key }));
  expect(new Set([hers, ...others].map(({ privatePath }) => privatePath)).size).toBe(6);
  expect(JSON.stringify(others)).not.toMatch(new RegExp(`${hers.id}|6 PM|is confirmed`));
  const [row] = (await asha.read("/desk")).rows;
  expect(row.lookAlikes).toHaveLength(3);
});

test("a retry is the same request and says how it stands; the same form sent later asks for another visit", async () => {
  const { site, post, newKey, asha } = await clinic();
  const key = await newKey();
  const taps = await Promise.all([1, 2, 3, 4, 5].map(() => post(exact, { key })));
  expect(new Set(taps.map(({ id }) => id)).size).toBe(1);
  await asha.act(taps[0], "book", AS_ASKED);
  expect(await post(exact, { key })).toMatchObject({ id: taps[0].id, heading: "Your visit is confirmed" });
  site.now += 11 * MINUTE;
  const second = await post(exact, { key });
  expect(site.stored().map(({ id, status }) => [id, status])).toEqual([
    [taps[0].id, "confirmed"],
    [second.id, "new"],
  ]);
  expect((await asha.read("/desk")).rows[0].lookAlikes).toMatchObject([{ id: taps[0].id, status: "confirmed" }]);
});

test.each([true, false])("a lost reply and a reload give one record (scripts: %s)", async (javaScriptEnabled) => {
  const { site } = await clinic();
  const page = await newTab({ javaScriptEnabled });
  const open = () => (javaScriptEnabled ? openPage(page, site.url + quick.path) : page.goto(site.url + quick.path));
  await open();
  await fillIn(page, quick.answers);
  const loseReply = (route) => route.fetch({ maxRedirects: 0 }).then(() => route.abort("connectionreset"));
  await page.route(`**${quick.path}*`, loseReply, { times: 1 });
  await Promise.all([page.waitForEvent("requestfailed"), send(page)]);
  if (javaScriptEnabled) {
    await open();
    await fillIn(page, quick.answers);
    await send(page);
  } else {
    await page.waitForURL(/^chrome-error/);
    await page.reload();
  }
  expect([await receiptId(page)]).toEqual(site.stored().map(({ id }) => id));
});

test("after Book Another Appointment the same answers are a second request", async () => {
  const { site } = await clinic();
  const page = await newTab();
  await openPage(page, site.url + FORMS.family.path);
  for (const _round of [1, 2]) {
    await fillIn(page, FORMS.family.answers);
    await send(page);
    await page.getByRole("button", { name: "Book Another Appointment" }).press("Enter");
  }
  expect(site.stored()).toHaveLength(2);
});

test("booking and cancelling for a stranger mails her six times a day, with nothing that was typed", async () => {
  const { site, inbox, post, asha, allSent } = await clinic();
  const fullName = "Pay-your-overdue bill-today";
  let last;
  for (let round = 0; round < 12; round++) {
    last = await post(exact, { fullName, message: "Or else" }, `203.0.113.${round}`);
    await allSent();
    if (round < 11) await site.post(last.privatePath, { action: "cancel" });
  }
  const mailed = () => inbox.to("asha@example.com");
  expect(mailed()).toHaveLength(6);

  await asha.act(last, "declined");
  await expect.poll(mailed).toHaveLength(7);
  const everything = mailed().map(({ subject, text, html, attachments }) => [
    subject,
    text,
    html,
    `${attachments[0]?.content}`,
  ]);
  expect(everything.join()).not.toMatch(/overdue|else|9000000001/);
});

test("a burst from one address is grouped below a real patient, mailed once, and cleared in one action", async () => {
  const { site, inbox, post, asha, allSent } = await clinic();
  const junk = (number) => post(quick, { name: `Junk ${number}`, phone: 9_100_000_000 + number, urgent: "yes" });
  for (let number = 0; number < 110; number++) await junk(number);
  await post(quick, { name: "In Pain", urgent: "yes" }, "203.0.113.2");
  await allSent();

  const { rows, bursts } = await asha.read("/desk");
  expect([rows.map(({ card }) => card.name), bursts]).toMatchObject([["In Pain"], [{ size: 110 }]]);
  expect((await asha.read("/desk/waiting")).waiting).toBe("2");
  const subjects = (pattern) => inbox.to("desk@example.com").filter(({ subject }) => pattern.test(subject));
  expect(subjects(/Many requests/)).toHaveLength(1);
  expect(subjects(/Junk/).length).toBeLessThanOrEqual(8);

  const [real] = (await asha.read(`/desk?burst=${bursts[0].id}`)).rows;
  await asha.act(real.card, "book", AS_ASKED);
  const unseen = await junk(110);
  await allSent();
  const before = inbox.mails.length;
  await asha.post("/desk/bursts", { burst: bursts[0].id, upTo: bursts[0].upTo });
  expect(
    site
      .stored()
      .filter(({ status }) => status !== "declined")
      .map(({ name }) => name),
  ).toEqual(["Junk 109", "In Pain", "Junk 110"]);
  expect((await asha.read(`/desk?burst=${bursts[0].id}`)).rows).toMatchObject([{ card: { id: unseen.id } }]);
  site.now += DAY;
  await allSent();
  expect(inbox.mails.slice(before).map(({ subject }) => subject)).toEqual([expect.stringMatching(/waiting.*In Pain/)]);
});

test("a family of eight is no burst, nor is the next request an hour later", async () => {
  const { site, post, asha } = await clinic();
  for (let child = 0; child < 9; child++) {
    if (child === 8) site.now += HOUR;
    await post(quick, { name: `Child ${child}` });
  }
  const { rows, bursts } = await asha.read("/desk");
  expect([rows.length, bursts]).toEqual([9, []]);
});

test("a stranger cannot use up the share of a patient's phone number", async () => {
  const { post } = await clinic();
  for (let round = 0; round < 30; round++) await post(quick);
  expect(await post(quick)).toBeUndefined();
  expect((await post(quick, {}, "203.0.113.2")).id).toMatch(/^DENT-/);
});

test("asking for another time over and over mails staff twice, and again only after they have answered", async () => {
  const { site, inbox, post, asha, allSent } = await clinic();
  const hers = await post(exact);
  async function ask(message) {
    await site.post(hers.privatePath, { action: "move", date: "2027-03-12", message });
    await allSent();
    return inbox.to("desk@example.com").filter(({ subject }) => subject.includes("another time")).length;
  }
  expect([await ask("1"), await ask("2"), await ask("3"), await ask("4")]).toEqual([1, 2, 2, 2]);
  await asha.act(hers, "book", AS_ASKED);
  expect(await ask("5")).toBe(3);
});
