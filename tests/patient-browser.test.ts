import { expect, test } from "vitest";
import { axeFindings, hydrated, openPage, scrollsSideways, withBrowser } from "./support/browser";
import { AS_ASKED, arrive, staffAt } from "./support/desk";
import { mainText, press } from "./support/desk-tab";
import { DIARY_EDITS } from "./support/diary";
import { siteForTest } from "./support/site";

const newTab = withBrowser();

test("staff note, merge and erase a patient, and make a calendar link, with no name in an address or title", async () => {
  const site = await siteForTest({ edits: DIARY_EDITS });
  const asha = await staffAt(site);
  const meera = await arrive(site, { companions: [{ name: "Kabir Joshi", treatments: ["checkup"] }] });
  const mira = await arrive(site, { name: "Mira Kale", phone: "+91-9000000002", treatments: ["root-canal"] });
  await asha.act(meera, "book", { ...AS_ASKED, together: "yes" });
  await asha.act(mira, "book", { ...AS_ASKED, date: "2027-03-03" });
  await asha.act(mira, "attended");
  await arrive(site);
  const page = await newTab();
  await page.context().addCookies(asha.cookies);
  const follow = (name) => page.getByRole("link", { name }).click();
  async function expectScreen(text) {
    await mainText(page).toContain(text);
    await hydrated(page);
    expect(await axeFindings(page), text).toEqual([]);
    expect(await scrollsSideways(page), text).toBe(false);
    expect(page.url() + (await page.title())).not.toMatch(/joshi|kale/i);
  }

  await openPage(page, `${site.url}/desk/requests/${meera.id}`);
  await expectScreen("Booked together with");
  await follow("Patient's page");
  await expectScreen("Coming visits");
  await page.getByLabel("Note about this patient").fill("Prefers <b>evenings</b>");
  await press(page, "Add the note");
  await mainText(page).toContain("Prefers <b>evenings</b>");
  await follow("Merge with a duplicate");
  await expectScreen("Nobody looks alike");
  await page.getByLabel("Name or phone number").fill("kale");
  await follow("Mira Kale");
  await expectScreen("Are these one person?");
  await page.getByRole("radio", { name: "Meera Joshi" }).check();
  await press(page, "Merge them");
  await expectScreen("as Mira Kale");
  await follow("Erase this patient");
  await expectScreen("What stays");
  await press(page, "Erase for good");
  await mainText(page).toContain("The patient is erased");
  expect(site.stored().map(({ name }) => name)).toEqual(["Kabir Joshi"]);

  await openPage(page, `${site.url}/desk/calendars`);
  await press(page, "Make a link for Lead");
  await expectScreen("Copy it now");
  const link = await page.getByText("visits.ics").innerText();
  expect(await (await fetch(link)).text()).toContain("SUMMARY:K. J.");
  await page.getByText("Replace or revoke").click();
  await press(page, "Revoke the link");
  await mainText(page).toContain("The link no longer works");
});
