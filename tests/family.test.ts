import { expect, test } from "vitest";
import { hydrated, openPage, withBrowser } from "./support/browser";
import { india } from "./support/clock";
import { standIns } from "./support/delivery";
import { current, staffAt } from "./support/desk";
import { DIARY_EDITS } from "./support/diary";
import { FORMS, fillIn, send } from "./support/forms";
import { siteForTest } from "./support/site";

const newTab = withBrowser();
const MEERA = { person2: "yes", person2Name: "Meera", person2Treatment: "checkup" };
const ROHAN = { person3: "yes", person3Name: "Rohan", person3Treatment: "checkup" };
const SLOT = { branch: "jaripatka", date: "2027-03-10", time: "19:00" };

test.each([true, false])("with scripts %s, added people survive Back and a refusal", async (javaScriptEnabled) => {
  const site = await siteForTest();
  const page = await newTab({ javaScriptEnabled });
  await (javaScriptEnabled ? openPage(page, site.url + FORMS.family.path) : page.goto(site.url + FORMS.family.path));
  expect(await page.getByRole("checkbox", { name: "Add another person" }).count()).toBe(1);
  await fillIn(page, { ...FORMS.family.answers, ...MEERA, ...ROHAN, person3Name: "R" });
  await page.goto(`${site.url}/about`);
  await page.goBack();
  if (javaScriptEnabled) await hydrated(page);
  await send(page);
  await page.getByRole("link", { name: "Person 3: Name must be at least 2 characters." }).waitFor();
  await fillIn(page, { person3Name: "Rohan" });
  await send(page);
  await page.getByText("Rohan (Check-up, or not sure)").waitFor();
  expect(site.stored()[0].companions.map(({ name }) => name)).toEqual(["Meera", "Rohan"]);
});

async function bookedFamily() {
  const { inbox, providers } = await standIns();
  const env = { ...providers.env, SMTP_URL: inbox.url, MAIL_TO: "desk@example.com" };
  const site = await siteForTest({ edits: DIARY_EDITS, env });
  const staff = await staffAt(site);
  const mail = async (number) => {
    await expect.poll(() => inbox.to("asha@example.com").length).toBe(number);
    return inbox.to("asha@example.com").at(-1);
  };
  const unticked = { person4Name: "Removed", person4Treatment: "checkup" };
  await site.post(FORMS.family.path, {
    ...FORMS.family.answers,
    treatments: "checkup",
    ...MEERA,
    ...ROHAN,
    ...unticked,
  });
  const receipt = await mail(1);
  await staff.act(site.stored()[0], "book", { ...SLOT, together: "yes" });
  const [lead, meera, rohan] = site.stored();
  const read = async (path = "") => (await site.get(`/visit/${lead.token}${path}`)).text();
  return { site, staff, inbox, providers, mail, receipt, confirmation: await mail(2), lead, meera, rohan, read };
}

test("a family gets one message and one link, with each person's time", async () => {
  const { site, staff, inbox, providers, receipt, confirmation, lead, read } = await bookedFamily();
  expect(receipt.text).not.toContain("Meera");
  await expect.poll(() => inbox.to("desk@example.com")[0]?.text).toContain("Meera");
  await expect.poll(() => JSON.stringify(providers.calls)).toContain("Meera (Check-up, or not sure); Rohan");

  const times = "Meera: Wednesday 10 March, 7:15 PM\nRohan: Wednesday 10 March, 7:30 PM";
  expect(confirmation.text).toContain(times);
  expect(await read()).toContain(times);
  expect(await read()).toContain("This also cancels for Meera, Rohan.");
  expect(await read("/visit.ics")).toMatch(/DTSTART:20270310T133000Z\r\nDTEND:20270310T141500Z/);

  site.now = india("2027-03-09T09:00");
  const { rows } = await staff.read("/desk/reminders");
  expect(rows.map(({ card }) => card.id)).toEqual([lead.id]);
  expect(decodeURIComponent(rows[0].card.contacts[0].whatsapp)).toContain(times);
  await site.post(`/visit/${lead.token}`, { action: "cancel" });
  expect(site.stored().map(({ status }) => status)).toEqual(["cancelled", "cancelled", "cancelled"]);
});

test("a change to one person is told to the family, and leaves the others standing", async () => {
  const { site, staff, mail, lead, meera, rohan, read } = await bookedFamily();
  await staff.act(meera, "book", { ...SLOT, date: "2027-03-11" });
  expect((await mail(3)).text).toMatch(/booking has changed.*Meera: Thursday 11 March, 7 PM/s);
  expect(await read()).toContain("This also cancels for Rohan.");
  await staff.act(rohan, "cancelled");
  expect((await mail(4)).text).toContain("Rohan: cancelled");

  await staff.act(lead, "cancelled");
  const last = await mail(5);
  const { card } = await staff.read(`/desk/requests/${lead.id}`);
  for (const text of [last.text, await read(), decodeURIComponent(card.contacts[0].whatsapp)]) {
    expect(text).toContain("Meera: Thursday 11 March, 7 PM, Jaripatka");
    expect(text).not.toContain("Nothing is booked");
  }
  expect(last.attachments[0].content.toString()).toMatch(/METHOD:REQUEST.*DTSTART:20270311T133000Z.*STATUS:CONFIRMED/s);
  expect(current(site, meera).status).toBe("confirmed");
});
