import { expect, onTestFinished, test } from "vitest";
import { setUpLink } from "~/desk/auth/set-up.server";
import { axeFindings, DESKTOP, hydrated, openPage, PHONE, scrollsSideways, withBrowser } from "./support/browser";
import { AS_ASKED, arrive, current, PASSWORD, staffAt } from "./support/desk";
import { mainText, press, refresh } from "./support/desk-tab";
import { FORMS, fillIn, receiptId, send } from "./support/forms";
import { startMailServer } from "./support/mail-server";
import { sampleDay } from "./support/sample-day";
import { siteForTest } from "./support/site";

const newTab = withBrowser();

async function deskTab(site, options) {
  const asha = await staffAt(site);
  const page = await newTab(options);
  await page.context().addCookies(asha.cookies);
  return { asha, page };
}

test("a patient books; staff confirm in two taps; the mailed link cancels; the desk sees it", async () => {
  const inbox = await startMailServer();
  onTestFinished(() => inbox.stop());
  const site = await siteForTest({ env: { SMTP_URL: inbox.url, MAIL_TO: "desk@example.com" } });
  await staffAt(site);

  const patient = await newTab();
  await openPage(patient, site.url + FORMS.exact.path);
  await fillIn(patient, FORMS.exact.answers);
  await send(patient);
  await receiptId(patient);
  // A key press stops the move to the thank-you page, which could cut across the link opened below.
  await patient.keyboard.press("Shift");

  const desk = await newTab();
  await openPage(desk, `${site.url.replace("127.0.0.1", "localhost")}/desk`);
  await fillIn(desk, { name: "asha", password: PASSWORD });
  await press(desk, "Sign in");
  await desk.waitForURL("**/desk");
  await hydrated(desk);
  await desk.getByRole("link", { name: "Confirm Asha Deshmukh" }).click();
  await press(desk, "Confirm this visit");
  await mainText(desk).toMatch(/Confirmed for Wednesday 10 March, 7 PM at Itwari.*e-mail.*Nobody is waiting/s);

  const confirmation = () => inbox.to("asha@example.com").find(({ subject }) => subject.startsWith("Confirmed"));
  await expect.poll(confirmation).toBeDefined();
  await openPage(patient, /http\S+\/visit\/\w+/.exec(confirmation().text)[0]);
  await mainText(patient).toContain("Your visit is confirmed");
  await patient.getByText("Cancel this visit").click();
  await press(patient, "Yes, cancel it");
  await mainText(patient).toContain("This visit is cancelled");

  await mainText(desk).toContain("Cancelled by the patient");
  await press(desk, "Seen");
  await mainText(desk).toContain("Nobody is waiting");
});

test("a new request arrives without a reload, is counted in the title, and wipes nothing", async () => {
  const site = await siteForTest();
  const { page } = await deskTab(site);
  await arrive(site);
  await openPage(page, `${site.url}/desk`);
  await page.getByRole("link", { name: "Confirm Meera" }).click();
  await page.getByRole("searchbox").fill("half a na");
  await arrive(site, { name: "Kabir Rao", urgent: true });
  await refresh(page);
  await mainText(page).toMatch(/Kabir Rao.*Meera Joshi.*Confirm this visit/s);
  await expect.poll(() => page.title()).toBe("(2) Inbox – Front desk");
  await page.keyboard.type("me");
  expect(await page.getByRole("searchbox").inputValue()).toBe("half a name");
});

test("a request with no exact time opens a filled-in form that shows who is booked, and keeps the note", async () => {
  const site = await siteForTest();
  const { asha, page } = await deskTab(site);
  await asha.act(await arrive(site), "book", { ...AS_ASKED, date: "2027-03-04" });
  const kabir = await arrive(site, { name: "Kabir Rao", date: "2027-03-03", time: null, window: "evening" });
  await openPage(page, `${site.url}/desk`);
  await page.getByRole("link", { name: "Choose a time" }).click();
  await page.waitForURL("**/requests/*");
  await hydrated(page);
  expect(await page.getByLabel("Day").inputValue()).toBe("2027-03-03");
  await page.getByLabel("Note").fill("Comes with his sister");
  await press(page, /^Thu 4$/);
  await press(page, "6 PM 1 booked");
  await press(page, "Confirm anyway");
  await mainText(page).toMatch(/No e-mail goes out.*Comes with his sister/s);
  expect(current(site, kabir).appointment).toMatchObject({ branch: "itwari", date: "2027-03-04", time: 18 * 60 });
});

test("without scripts, two taps still confirm, and ticked requests can be erased", async () => {
  const site = await siteForTest();
  const { page } = await deskTab(site, { javaScriptEnabled: false });
  await arrive(site);
  await arrive(site, { name: "Kabir Rao" });
  await page.goto(`${site.url}/desk`);
  await page.getByRole("link", { name: "Confirm Meera" }).click();
  await press(page, "Confirm this visit");
  await mainText(page).toContain("Confirmed for");
  await page.goto(`${site.url}/desk`);
  await page.getByRole("link", { name: "Choose some to erase" }).click();
  await page.getByLabel("Erase Kabir Rao").check();
  await press(page, "Erase the ticked");
  await press(page, "Erase for good");
  await mainText(page).toContain("Erased");
  expect(site.stored().map(({ name, status }) => [name, status])).toEqual([["Meera Joshi", "confirmed"]]);
});

test.each([PHONE, DESKTOP])("axe finds nothing, and nothing scrolls sideways, at $width px", async (viewport) => {
  const site = await siteForTest();
  const page = await newTab({ viewport });
  async function check(path) {
    if (path) await openPage(page, new URL(path, site.url).href);
    expect([await axeFindings(page), await scrollsSideways(page)], page.url()).toEqual([[], false]);
  }
  await check(setUpLink(site.server));
  const { asha, family, moving, today } = await sampleDay(site);
  await arrive(site, { name: "W".repeat(200), message: "m".repeat(500) });
  await asha.post("/desk/closures", { branch: "jaripatka", firstDay: "2027-03-01" });
  for (const path of ["/desk", `/visit/${moving.token}`]) await check(path);

  await page.context().addCookies(asha.cookies);
  for (const { id } of [family, moving, today]) await check(`/desk/requests/${id}?done=${id}`);
  for (const path of [
    "day",
    "reminders",
    "closures",
    "problems",
    "password",
    `requests/${family.id}/details`,
    `erase?id=${today.id}`,
    "?show=new&erasing=yes",
  ]) {
    await check(`/desk/${path}`);
  }
  await openPage(page, `${site.url}/desk`);
  await page.getByRole("link", { name: "Confirm Sample Deshmukh" }).click();
  await check();
  await openPage(page, `${site.url}/desk/new`);
  await press(page, "Book this visit");
  await mainText(page).toContain("Choose a branch.");
  await check();
});

test("visitors get none of the desk's code or styles", async () => {
  const site = await siteForTest();
  const page = await (await site.get(`/visit/${(await arrive(site)).token}`)).text();
  const scripts = /data-scripts="([^"]+)"/.exec(page)[1].split(" ");
  const code = await Promise.all(scripts.map(async (path) => (await site.get(path)).text()));
  expect([page, ...code].join()).not.toMatch(/\/desk|button-quiet/);
});
