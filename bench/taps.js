// What a patient on a slow phone waits for after the first paint.
import { onSlowPhone } from "./support/slow-phone.js";

/** As long as it takes to read a heading and decide. */
const READING_MS = 1500;

/** Each link's time from the tap to the next page's largest paint, in ms. */
const LINKS = [
  ["/", "Book, to the form", "main a.button-book"],
  ["/services", "a treatment, to its page", "main .card h3 a"],
];

/** Each tap's time to the next paint, in ms. Browsers round it to 8 and report nothing under 16. */
const TAPS = [
  ["/", "open the drawer", "header summary:visible"],
  [null, "open a category", "[name=drawer-category] summary"],
  ["/services", "filter the services", "label:has-text('Cosmetic')"],
  [null, "open a question", "main details summary >> nth=-1"],
  ["/gallery", "open the viewer", "main a:has(img)"],
  ["/appointment-request", "send an empty form", "button[type=submit]"],
  [null, "choose a branch", "[value=itwari]"],
  [null, "choose a day", "button.chip:enabled >> nth=2"],
];

async function open(page, url) {
  await page.goto(url, { waitUntil: "networkidle" });
  await page.waitForFunction(() => document.documentElement.dataset.hydrated, null, { polling: 200 });
}

async function find(page, selector, pause) {
  const target = page.locator(selector).first();
  await target.scrollIntoViewIfNeeded();
  await page.waitForTimeout(pause);
  return target;
}

export function timeTaps(browser, origin) {
  return onSlowPhone(browser, async (page) => {
    const times = {};
    for (const [path, name, selector] of LINKS) {
      await open(page, origin + path);
      await (await find(page, selector, READING_MS)).tap();
      await page.waitForTimeout(READING_MS);
      times[name] = await page.evaluate(() => window.seen.lcp);
    }
    for (const [path, name, selector] of TAPS) {
      if (path) await open(page, origin + path);
      const target = await find(page, selector, 500);
      await page.evaluate(() => Object.assign(window.seen, { slowestTap: 16 }) && null);
      await target.tap();
      await page.waitForTimeout(500);
      times[name] = await page.evaluate(() => window.seen.slowestTap);
    }
    return times;
  });
}
