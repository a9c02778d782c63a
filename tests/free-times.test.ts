import { expect, test } from "vitest";
import { addLeave } from "~/store/leave";
import { write } from "~/store/write";
import { axeFindings, openPage, scrollsSideways, withBrowser } from "./support/browser";
import { AS_ASKED, arrive, current, staffAt } from "./support/desk";
import { DIARY_EDITS } from "./support/diary";
import { FORMS, fillIn, receiptId, send } from "./support/forms";
import { siteForTest } from "./support/site";

const newTab = withBrowser();
const SIX = 18 * 60;
const FILLING = "branch=itwari&date=2027-03-10&person=filling";

/** The only dentist who does fillings at Itwari is booked at 6 PM on 10 March. */
async function withOneVisit() {
  const site = await siteForTest({ edits: DIARY_EDITS });
  const staff = await staffAt(site);
  const request = await arrive(site, { treatments: ["filling"] });
  await staff.act(request, "book", AS_ASKED);
  const ask = async (query) => (await site.get(`/free-times?${query}`)).json();
  return { site, staff, request, ask };
}

test("a visit takes its time, a request takes none, and leave looks like any taken time", async () => {
  const { site, ask } = await withOneVisit();
  await arrive(site, { treatments: ["filling"], time: 19 * 60 });
  const { taken } = await ask(FILLING);
  expect([taken.includes(SIX), taken.includes(19 * 60)]).toEqual([true, false]);
  expect((await ask("branch=itwari&date=2027-03-10&person=root-canal")).taken).not.toContain(SIX);
  expect((await ask("branch=itwari&date=2027-03-10&person=root-canal&dentist=lead")).taken).toContain(SIX);

  const leave = {
    dentist: "lead",
    firstDay: "2027-03-01",
    lastDay: "2027-03-10",
    hours: null,
    who: "Asha",
    at: site.now,
  };
  await write(site.server.db, () => addLeave(site.server.db, leave));
  const response = await site.get(`/free-times?${FILLING}`);
  const answer = await response.json();
  expect(response.headers.get("cache-control")).toBe("no-store");
  expect(Object.keys(answer)).toEqual(["earliest", "taken"]);
  expect(answer.earliest[0]).toEqual({ date: "2027-03-11", time: 10 * 60 });
  expect(answer.taken).toContain(19 * 60);
  expect((await ask(`date=9999-99-99&branch=x&dentist=x${"&person=x,y".repeat(200)}`)).taken).toEqual([]);
});

test("a clinic that states no diary has no free times and no dentist to prefer", async () => {
  const site = await siteForTest();
  expect((await site.get("/free-times")).status).toBe(404);
  expect(await (await site.get("/book-appointment?dentist=lead")).text()).not.toContain('name="dentist"');
  await site.post(FORMS.quick.path, { ...FORMS.quick.answers, dentist: "lead" });
  expect(site.stored()[0].dentist).toBeNull();
});

test("the form marks a taken time, keeps it chosen, and sends it as a wish with the preferred dentist", async () => {
  const { site, staff } = await withOneVisit();
  const page = await newTab();
  await openPage(page, `${site.url}/appointment-request?dentist=lead`);
  expect(await page.locator("[name=dentist]").inputValue()).toBe("lead");
  expect(await page.locator("[name=message]").inputValue()).toBe("");
  await page.getByRole("group", { name: "Earliest free times" }).getByRole("button").first().click();
  expect(await page.locator("[name=date]").inputValue()).toBe("2027-03-01");

  await fillIn(page, { ...FORMS.exact.answers, timeSlot: "6:00 PM" });
  await page.getByText("That time is taken").waitFor();
  expect([await axeFindings(page), await scrollsSideways(page)]).toEqual([[], false]);
  await send(page);
  await receiptId(page);
  expect(await page.locator("main dl").first().textContent()).toContain("Preferred dentistLead dentist");
  expect(site.stored()[1]).toMatchObject({ time: SIX, dentist: "lead" });
  expect(await (await staff.get("/desk/requests.csv")).text()).toContain('"Lead dentist"');
});

test("when free times cannot be had, the form works without them", async () => {
  const { site } = await withOneVisit();
  const page = await newTab();
  await page.route("**/free-times?*", (route) => route.abort());
  await openPage(page, site.url + FORMS.exact.path);
  await fillIn(page, FORMS.exact.answers);
  await expect.poll(() => page.getByText("Earliest free times").count()).toBe(0);
  await send(page);
  await receiptId(page);
});

test("another time is chosen from the free ones, which her own visit does not block", async () => {
  const { site, staff, request } = await withOneVisit();
  const link = `/visit/${request.token}`;
  expect((await (await site.get(`${link}/free-times?date=2027-03-10`)).json()).taken).not.toContain(SIX);
  const page = await newTab();
  await openPage(page, site.url + link);
  await page.getByText("Ask for another time").click();
  await fillIn(page, { date: "2027-03-12", timeSlot: "7:00 PM" });
  expect(await axeFindings(page)).toEqual([]);
  await page.getByRole("button", { name: "Send to the clinic" }).click();
  await page.getByText("You asked for Friday 12 March, 7 PM instead").waitFor();
  expect(current(site, request).appointment).toMatchObject({ date: "2027-03-10", time: SIX });
  expect((await staff.read(`/desk/requests/${request.id}`)).form.values.time).toEqual(["19:00"]);
});
