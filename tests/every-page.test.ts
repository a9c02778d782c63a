// Opens every page in Chromium. The tab itself fails a test on any console or hydration error.

import { afterAll, expect, test } from "vitest";
import { publicationOf } from "~/site/rendering/publication.server";
import { axeFindings, DESKTOP, openPage, PHONE, scrollsSideways, withBrowser } from "./support/browser";
import { runSite } from "./support/site";

// 640 is also what a 1280 px window gives at 200% zoom.
const WIDTHS = [320, 640, 768, 1024, 1280, 1920];

const newTab = withBrowser();
const site = await runSite();
afterAll(() => site.stop());

test.each([...publicationOf(site.server).pages.keys()])(
  "%s hydrates, passes axe and never scrolls sideways",
  async (path) => {
    const page = await newTab({ reducedMotion: "reduce" });
    await openPage(page, site.url + path);
    // Sections that are off the screen are normally not laid out.
    await page.addStyleTag({ content: "* { content-visibility: visible !important }" });
    const tooWide = [];
    for (const width of WIDTHS) {
      await page.setViewportSize({ width, height: 800 });
      if (await scrollsSideways(page)) tooWide.push(width);
    }
    expect(tooWide).toEqual([]);

    // Treatment pages and articles share their layouts, whose wide form is checked on the shorter addresses.
    for (const viewport of path.length < 33 ? [PHONE, DESKTOP] : [PHONE]) {
      await page.setViewportSize(viewport);
      expect(await axeFindings(page)).toEqual([]);
    }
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
