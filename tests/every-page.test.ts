// Opens every page in Chromium. The tab itself fails a test on any console or hydration error.

import { afterAll, expect, test } from "vitest";
import { splitLanguage } from "~/domain/language";
import { publicationOf } from "~/site/rendering/publication.server";
import {
  addAxeToEachPage,
  axeFindings,
  DESKTOP,
  openPage,
  PHONE,
  scrollsSideways,
  withBrowser,
} from "./support/browser";
import { runSite } from "./support/site";
import { strayEnglish } from "./support/stray-english";

// 640 is also what a 1280 px window gives at 200% zoom.
const WIDTHS = [320, 640, 768, 1024, 1280, 1920];

const newTab = withBrowser();
const site = await runSite();
afterAll(() => site.stop());

// Pages share a tab in dozens, so that their scripts and fonts come from its cache.
const paths = [...publicationOf(site.server).pages.keys()];
const dozens = Array.from({ length: Math.ceil(paths.length / 12) }, (_, at) => paths.slice(at * 12, at * 12 + 12));

async function checkPage(page, resize, path) {
  await resize(PHONE);
  await openPage(page, site.url + path);
  const { language } = splitLanguage(path);
  expect.soft(await page.evaluate(() => document.documentElement.lang), path).toBe(language);
  if (language !== "en") {
    expect.soft(await strayEnglish(page), path).toEqual([]);
    expect.soft(await strayEnglish(page, await (await site.get(path)).text()), `${path} as served`).toEqual([]);
  }

  // Sections that are off the screen are normally not laid out.
  await page.addStyleTag({ content: "* { content-visibility: visible !important }" });
  expect.soft(await axeFindings(page), path).toEqual([]);

  const tooWide = [];
  for (const width of WIDTHS) {
    await resize({ width, height: 800 });
    if (await scrollsSideways(page)) tooWide.push(width);
  }
  expect.soft(tooWide, path).toEqual([]);

  // Treatment pages and articles share their layouts, whose wide form is checked on the shorter addresses.
  if (path.length >= 33) return;
  await resize(DESKTOP);
  expect.soft(await axeFindings(page), `${path} on a desktop`).toEqual([]);
}

/** Lays a page out at a size without resizing its window, which would draw all of it again. */
async function resizerOf(page) {
  const session = await page.context().newCDPSession(page);
  return async (size) => {
    const metrics = { ...size, deviceScaleFactor: 1, mobile: false, dontSetVisibleSize: true };
    await session.send("Emulation.setDeviceMetricsOverride", metrics);
    expect(await page.evaluate(() => innerWidth)).toBe(size.width);
  };
}

test.for(dozens)(
  "the dozen pages from %s hydrate, keep to their language, pass axe and never scroll sideways",
  { timeout: 240_000 },
  async (dozen) => {
    const page = await newTab({ reducedMotion: "reduce", viewport: null });
    await addAxeToEachPage(page);
    const resize = await resizerOf(page);
    for (const path of dozen) await checkPage(page, resize, path);
  },
);

test("a picture that fails to load shows the placeholder", async () => {
  const page = await newTab({ mayFail: /\/pictures\// });
  await page.route("**/pictures/*", (route) => route.fulfill({ status: 404 }));
  await openPage(page, `${site.url}/gallery`);
  const picture = page.locator("main img[src^='/pictures']").first();
  await picture.scrollIntoViewIfNeeded();
  await expect.poll(() => picture.evaluate((image) => image.complete)).toBe(true);
  const { width, height } = await picture.boundingBox();
  expect(await picture.evaluate((image) => [image.naturalWidth, getComputedStyle(image, "::before").width])).toEqual([
    0,
    `${width}px`,
  ]);
  expect(height).toBeGreaterThan(100);
});
