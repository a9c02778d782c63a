// Narrow and short screens, and paper.
import { expect, test } from "vitest";
import { openPage, withBrowser } from "./support/browser";
import { sampleCopy } from "./support/content";
import { send } from "./support/forms";
import { serving, servingCopy } from "./support/pages";

const ON_ITS_SIDE = { width: 640, height: 300 };
const newTab = withBrowser();
const site = serving(newTab);

test.each([320, 360, 640, 1024])("the sprig keeps clear of the heading at %i px", async (width) => {
  const page = await site.open("/contact", { viewport: { width, height: 740 } });
  const textEnds = await page
    .locator("h1")
    .evaluate((h1) => h1.getBoundingClientRect().right - Number.parseFloat(getComputedStyle(h1).paddingRight));
  expect(textEnds).toBeLessThanOrEqual((await page.locator(".sprig").first().boundingBox()).x);
});

test("a long branch name does not move the home page when its status arrives", async () => {
  const content = await sampleCopy();
  await content.edit("clinic.yaml", /name: (Itwari|Jaripatka)/g, "name: $1 Central Avenue, near the railway station");
  const { url } = await servingCopy(content);
  const [before, after] = [await newTab({ javaScriptEnabled: false }), await newTab()];
  await before.goto(url);
  await openPage(after, url);
  await after.locator("p:has(+ h1)", { hasText: "Central Avenue" }).waitFor();
  expect((await after.locator("h1").boundingBox()).y).toBe((await before.locator("h1").boundingBox()).y);
});

test("on a short screen the header scrolls away, and the errors show from their heading", async () => {
  const page = await site.open("/appointment-booking", { viewport: ON_ITS_SIDE });
  await send(page);
  const { y, height } = await page.locator("form [role=alert] h2").boundingBox();
  const header = await page.locator("header").boundingBox();
  expect([y >= 0, y + height <= ON_ITS_SIDE.height, header.y + header.height <= 0]).toEqual([true, true, true]);
});

test("on a short screen the viewer gives most of the height to the picture", async () => {
  const page = await site.open("/gallery", { viewport: ON_ITS_SIDE });
  await page.locator("main li a").first().click();
  expect((await page.locator("dialog img").boundingBox()).height).toBeGreaterThan(ON_ITS_SIDE.height * 0.7);
});

test("a printed page has dark text, every answer and no menu", async () => {
  const page = await site.open("/services");
  await page.emulateMedia({ media: "print" });
  const pale = await page
    .locator(".on-dark :is(h2, h3, p, a, dd)")
    .evaluateAll((all) => all.filter((one) => Number(getComputedStyle(one).color.match(/\d+/g)[1]) > 110).length);
  expect(pale).toBe(0);
  expect(await page.locator(".faq p").evaluateAll((all) => all.filter((p) => p.checkVisibility()).length)).toBe(5);
  expect(await page.locator("header summary:visible").count()).toBe(0);
});
