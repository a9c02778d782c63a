import { expect, test } from "vitest";
import { timeValue } from "~/domain/appointment-times";
import { addLeave } from "~/store/leave";
import { write } from "~/store/write";
import { axeFindings, DESKTOP, hydrated, openPage, scrollsSideways, withBrowser } from "./support/browser";
import { india } from "./support/clock";
import { arrive, current, staffAt } from "./support/desk";
import { press, refresh } from "./support/desk-tab";
import { DIARY_EDITS } from "./support/diary";
import { siteForTest } from "./support/site";

const newTab = withBrowser();
/** A Wednesday. */
const DATE = "2027-03-10";
const DIARY = `/desk/diary?date=${DATE}&branch=itwari`;

async function clinic(edits = DIARY_EDITS) {
  const site = await siteForTest({ edits, now: india(`${DATE}T10:20`) });
  const asha = await staffAt(site);
  /** Books it whatever the warnings. */
  async function book(name, time, choices = {}) {
    const request = await arrive(site, { name, treatments: ["root-canal"] });
    const fields = { branch: "itwari", date: DATE, time, dentist: edits ? "lead" : "", minutes: "30", ...choices };
    const { verdict } = await asha.read(`/desk/advice?${new URLSearchParams({ id: request.id, ...fields })}`);
    const alongside = [...verdict.warnings.map(({ key }) => key), ...verdict.nearby.map(({ id }) => id)];
    expect((await asha.act(request, "book", { ...fields, alongside })).status).toBe(303);
    return request;
  }
  async function open(path = DIARY, options = {}) {
    const page = await newTab({ now: site.now, ...options });
    await page.context().addCookies(asha.cookies);
    await openPage(page, site.url + path);
    return page;
  }
  return { site, asha, book, open };
}

const visitOf = (page, name) => page.locator("[data-column]").getByRole("link", { name });
const periodsOf = ({ periods }) =>
  periods.flatMap(({ kind, label, from, to }) =>
    kind === "off" ? [] : `${timeValue(from)}-${timeValue(to)} ${label || kind}`,
  );

async function centreOf(locator) {
  await locator.evaluate((one) => one.scrollIntoView({ block: "center", behavior: "instant" }));
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function confirm(page, name) {
  await press(page, name);
  await page.waitForURL("**/desk/diary?*done=*");
  await hydrated(page);
}

test("a column shows what the rule says of its dentist's day, and no visit is left out", async () => {
  const { site, asha, book } = await clinic();
  await book("Meera Joshi", "18:00");
  await book("Out Of Her Hours", "18:00", { dentist: "smiles" });
  await book("Other Branch", "19:00", { branch: "jaripatka" });
  await book("Her Patient", "18:00", { dentist: "root-canals" });
  await book("Nobody Free", "18:00", { dentist: "" });
  const leave = {
    dentist: "lead",
    firstDay: DATE,
    lastDay: DATE,
    who: "Asha",
    at: site.now,
    hours: { from: 600, to: 720 },
  };
  await write(site.server.db, () => addLeave(site.server.db, leave));
  await arrive(site, { name: "Still Asking" });

  const { columns, asking } = await asha.read(DIARY);
  expect(columns.flatMap(({ visits }) => visits)).toHaveLength(4);
  expect(columns.map(({ dentist }) => dentist)).toEqual([null, "lead", "root-canals", "smiles"]);
  expect(periodsOf(columns.find(({ dentist }) => dentist === "lead"))).toEqual([
    "10:00-12:00 On leave",
    "12:00-15:00 free",
    "18:00-18:30 booked",
    "18:30-19:00 free",
    "19:00-19:30 At Jaripatka",
    "19:30-21:00 free",
  ]);
  expect(asking.map(({ name }) => name)).toEqual(["Still Asking"]);

  const { summary } = await asha.read(`${DIARY}&view=week`);
  expect(summary.find(({ dentist }) => dentist === "lead").days.map(({ visits }) => visits)).toEqual([
    0, 0, 1, 0, 0, 0, 0,
  ]);
  expect((await asha.read(`${DIARY}&view=week&dentist=lead`)).columns).toHaveLength(7);
});

test("with no dentists stated there is a column a branch, and a bad address gives today", async () => {
  const { asha } = await clinic(null);
  const { columns, query } = await asha.read("/desk/diary?date=soon&branch=x&dentist=y&view=z");
  expect(query).toEqual({ date: DATE, view: null, branch: null, dentist: null });
  expect(columns.map(periodsOf)).toEqual([["10:00-15:00 free", "18:00-21:00 free"], ["19:00-22:00 free"]]);
});

test("a drop saves nothing until it is confirmed, and a refresh disturbs neither", async () => {
  const { site, book, open } = await clinic();
  const meera = await book("Meera Joshi", "18:00");
  const page = await open(DIARY, { viewport: DESKTOP });
  const from = await centreOf(visitOf(page, "Meera Joshi"));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 600, from.y + 88, { steps: 4 });
  await book("Early Bird", "08:00");
  await Promise.all([page.waitForResponse("**/desk/diary?*"), refresh(page)]);
  await page.mouse.up();
  await page.getByText("30 minutes, with Root canal dentist").waitFor();
  await visitOf(page, "Early Bird").waitFor();
  expect(current(site, meera).appointment.time).toBe(18 * 60);
  await confirm(page, "Move this visit");
  expect(current(site, meera).appointment).toMatchObject({ time: 18 * 60 + 30, dentist: "root-canals", minutes: 30 });

  const edge = await centreOf(visitOf(page, "Meera Joshi").locator("[data-resize]"));
  await page.mouse.move(edge.x, edge.y);
  await page.mouse.down();
  await page.mouse.move(edge.x, edge.y + 44, { steps: 4 });
  await page.mouse.up();
  await page.getByText("45 minutes, with").waitFor();
  await press(page, "Change this visit");
  await expect.poll(() => current(site, meera).appointment.minutes).toBe(45);
});

test("on a phone a swipe scrolls, a held finger drags, and a clash needs consent", async () => {
  const { site, book, open } = await clinic();
  const meera = await book("Meera Joshi", "12:00");
  await book("Ravi Patil", "12:30");
  const page = await open(DIARY, { hasTouch: true, isMobile: true });
  expect([await axeFindings(page), await scrollsSideways(page)]).toEqual([[], false]);
  const session = await page.context().newCDPSession(page);
  const touch = (type, point) => session.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [point] : [] });
  const slide = async ({ x, y }) => {
    for (const by of [22, 44, 66, 88]) await touch("touchMove", { x, y: y + by });
  };

  let point = await centreOf(visitOf(page, "Meera Joshi"));
  await touch("touchStart", point);
  await page.locator(".diary-visit.opacity-40").waitFor();
  await slide(point);
  await touch("touchEnd");
  await page.getByText("Someone else is booked then").waitFor();
  expect(await axeFindings(page)).toEqual([]);
  await confirm(page, "Move anyway");
  expect(current(site, meera).appointment.time).toBe(12 * 60 + 30);

  point = await centreOf(visitOf(page, "Ravi Patil"));
  const before = await page.evaluate(() => scrollY);
  await Promise.all([touch("touchStart", point), touch("touchMove", { ...point, y: point.y + 20 })]);
  await slide(point);
  await touch("touchEnd");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(before);
  expect(await page.getByRole("dialog").count()).toBe(0);
  expect(await visitOf(page, /Break.*Lead/).getAttribute("href")).toContain("time=15%3A00&dentist=lead");
});

test("keys alone move a visit, but not over a colleague's change, and each dentist prints apart", async () => {
  const { site, book, open } = await clinic();
  const meera = await book("Meera Joshi", "10:15");
  await book("Ravi Patil", "18:00", { dentist: "root-canals" });
  const page = await open();
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);

  async function askForLater() {
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Move", exact: true }).press("Enter");
    await page.getByRole("button", { name: "15 minutes later" }).press("Enter");
    await page.getByText("The time is free").waitFor();
  }
  await visitOf(page, "Book 10 AM").focus();
  await page.keyboard.press("ArrowDown");
  await askForLater();
  await confirm(page, "Move this visit");
  expect(current(site, meera).appointment.time).toBe(10 * 60 + 30);

  await visitOf(page, "Meera Joshi").focus();
  await askForLater();
  await (await staffAt(site, "Ravi")).act(meera, "attended");
  await refresh(page);
  await visitOf(page, "Attended").waitFor();
  await press(page, "Move this visit");
  await page.getByText("Not saved: Ravi changed this request").waitFor();
  expect(current(site, meera)).toMatchObject({ status: "attended", appointment: { time: 10 * 60 + 30 } });

  await openPage(page, `${site.url}/desk/day`);
  expect(await page.getByRole("listitem").last().innerText()).toMatch(/30.min · Root canal dentist/);
  await press(page, /Missed.*Ravi Patil/);
  await page.getByText("Ravi Patil: Missed the visit").waitFor();
});

test("moving a family's first visit takes the others along", async () => {
  const { site, asha, open } = await clinic();
  const lead = await arrive(site, { name: "Meera Joshi", companions: [{ name: "Rohan", treatments: ["filling"] }] });
  await asha.act(lead, "book", { branch: "itwari", date: DATE, time: "11:00", minutes: "30", together: "yes" });
  const page = await open();
  await visitOf(page, "Meera Joshi").click();
  await page.getByRole("button", { name: "Move", exact: true }).click();
  await page.getByLabel("Time", { exact: true }).fill("13:00");
  await page.getByText("Rohan, 1:30 PM").waitFor();
  await confirm(page, "Move this visit");
  expect(site.stored().map(({ appointment }) => timeValue(appointment.time))).toEqual(["13:00", "13:30"]);
});

test("a next sitting keeps its length where the clinic states none", async () => {
  const { site, book, open } = await clinic(null);
  const meera = await book("Meera Joshi", "11:00", { minutes: "90" });
  const page = await open(`/desk/new?after=${meera.id}`);
  await press(page, "Book this visit");
  await expect.poll(() => site.stored().map(({ appointment }) => appointment.minutes)).toEqual([90, 90]);
});
