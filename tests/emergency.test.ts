import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DESKTOP, openPage, PHONE, withBrowser } from "./support/browser";
import { india } from "./support/clock";
import { serving } from "./support/pages";
import { siteForTest } from "./support/site";
import { scratchFolder } from "./support/store";

const NIGHT = india("2027-03-02T02:00");
const newTab = withBrowser();
const site = serving(newTab);

const status = (page) => page.locator("h1 + div").innerText();
const advice = (page) => page.locator("main section").first();

async function expectAdviceOnFirstScreen(page) {
  const { y, height } = await advice(page).locator("p").last().boundingBox();
  expect(y + height).toBeLessThanOrEqual((await page.locator("#root > nav").boundingBox()).y);
}

test.each([
  ["2027-03-02T02:00", /^Closed now\s+Opens today 10 AM · Itwari\s+Nobody answers the phone now$/],
  ["2027-03-02T11:00", /^Open now, until 3 PM\s+Itwari\s+We answer the phone until 3 PM$/],
  ["2027-03-02T21:30", /^Open now, until 10 PM\s+Jaripatka\s+Nobody answers the phone now$/],
  ["2027-03-07T12:00", /^Closed now\s+Opens Monday 10 AM · Itwari\s+We answer the phone until 2 PM$/],
])("at %s it says whether a branch is open and whether the phone is answered", async (time, says) => {
  const page = await site.open("/emergency", { now: india(time) });
  await expect.poll(() => status(page)).toMatch(says);
});

test("a phone whose clock is 7 hours ahead gets the server's time, and asks for it only after Back", async () => {
  const own = await siteForTest({ now: india("2027-03-02T19:30") });
  const page = await newTab({ now: india("2027-03-03T02:30") });
  const methods = [];
  page.on("request", (request) => methods.push(request.method()));
  await openPage(page, `${own.url}/emergency`);
  await expect.poll(() => status(page)).toMatch(/^Open now/);
  await openPage(page, `${own.url}/about`);
  expect(methods).not.toContain("HEAD");
  own.now = india("2027-03-02T23:00");
  await page.goBack();
  await expect.poll(() => status(page)).toMatch(/^Closed now/);
});

test("in a closure of the whole clinic, nobody is said to answer", async () => {
  const closed = (text) => text.replace(/^closures:/m, "closures:\n  holi: { from: 22 March 2027 }");
  const own = await siteForTest({ edits: { "clinic.yaml": closed }, now: india("2027-03-22T11:00") });
  const page = await newTab();
  await openPage(page, `${own.url}/emergency`);
  await expect.poll(() => status(page)).toMatch(/^Closed now\s+Opens Tuesday.*\s+Nobody answers/);
});

test.each(["", "/mr", "/hi"])("%s/emergency has its advice on the first screen, and it never moves", async (prefix) => {
  for (const viewport of [PHONE, DESKTOP]) {
    const plain = await newTab({ viewport, javaScriptEnabled: false });
    await plain.goto(`${site.url}${prefix}/emergency`);
    const live = await site.open(`${prefix}/emergency`, { viewport, now: NIGHT });
    await live.waitForSelector("html:not(.first-screen, .stand-ins)");
    expect(await status(live)).not.toBe(await status(plain));
    for (const part of ["main section", "#first-aid"])
      expect(await live.locator(part).first().boundingBox()).toEqual(await plain.locator(part).first().boundingBox());
    await expectAdviceOnFirstScreen(live);
  }
});

test("without scripts it gives the phone hours, and claims nothing about now", async () => {
  const page = await newTab({ javaScriptEnabled: false });
  await page.goto(`${site.url}/emergency`);
  expect(await status(page)).toMatch(/^Office hours \(phone\)\s+Mon–Sat, 10 AM.*Sun, 11 AM–2 PM$/);
  expect(await site.html("/emergency")).not.toMatch(/Closed now|Open now|Nobody answers|We answer/);
});

test("a content folder from 1.0.0 gets the advice and first aid for swelling", async () => {
  const folder = scratchFolder();
  execFileSync("tar", ["-xzf", join(import.meta.dirname, "fixtures/format-1/content.tar.gz"), "-C", folder]);
  const own = await siteForTest({ env: { CONTENT_DIR: join(folder, "content") }, now: NIGHT });
  const page = await newTab();
  await openPage(page, `${own.url}/emergency`);
  await expect.poll(() => status(page)).toMatch(/^Closed now/);
  expect(await advice(page).textContent()).toMatch(/call 112.*nearest open dentist.*No aspirin under 16/);
  await expectAdviceOnFirstScreen(page);
  expect(await page.locator("#first-aid h3").allTextContents()).toContain("Swollen gum or face");
});

test("a clinic's own words replace the standard advice", async () => {
  const words = `
whileClosed:
  heading: At night
  emergency: { signs: A, action: one. }
  urgent: { signs: B, action: two. }
  pain: { signs: C, action: three. }
swelling: { title: Puffy cheek, steps: [Phone us.] }
`;
  const own = await siteForTest({ edits: { "pages/emergency.yaml": (text) => text + words } });
  const html = await (await own.get("/emergency")).text();
  expect(html).toMatch(/At night.*Puffy cheek/);
  expect(html).not.toMatch(/No aspirin under 16|Swollen gum or face/);
});
