// What a patient on a slow phone waits for after the first paint.
import { setTimeout } from "node:timers/promises";

/** As long as it takes to read a heading and decide. */
const READING_MS = 1500;

/** Each link's time from the tap to the next page's largest paint, in ms. */
const LINKS = [
  ["/", "Book, to the form", "main a.button-book"],
  ["/services", "a treatment, to its page", "main .card h3 a"],
];

/** Each tap's time to the next paint, in ms. Browsers round it to 8 and report nothing under 16. */
const TAPS = [
  ["/", "open the drawer", "header details:has(> nav) > summary"],
  [null, "open a category", "[name=drawer-category] summary"],
  ["/services", "filter the services", "[value=cosmetic]"],
  [null, "open a question", "main .faq:last-of-type summary"],
  ["/gallery", "open the viewer", "main a:has(img)"],
  ["/appointment-request", "send an empty form", "button[type=submit]"],
  [null, "choose a branch", "[value=itwari]"],
  [null, "choose a day", "button.chip:enabled ~ :enabled ~ :enabled"],
];

/** Runs in the page. */
function bringIntoView(selector) {
  const target = document.querySelector(selector);
  target.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
}

/** Runs in the page, and forgets earlier taps. */
function aimAt(selector) {
  window.seen.slowestTap = 16;
  const target = document.querySelector(selector);
  const { x, y, width, height } = target.getBoundingClientRect();
  const point = { x: x + width / 2, y: y + height / 2 };
  if (!target.contains(document.elementFromPoint(point.x, point.y))) throw new Error(`Something covers ${selector}.`);
  return point;
}

async function tapBetweenPauses(tab, selector, before, after = before) {
  await tab.run(bringIntoView, selector);
  await setTimeout(before);
  await tab.tap(await tab.run(aimAt, selector));
  await setTimeout(after);
  return tab.run(() => ({ ...window.seen, path: location.pathname }));
}

export function timeTaps(phone, origin) {
  return phone.inNewTab(async (tab) => {
    const times = {};
    for (const [path, name, selector] of LINKS) {
      await tab.open(origin + path);
      const seen = await tapBetweenPauses(tab, selector, READING_MS, 2 * READING_MS);
      if (seen.path === path || !seen.lcp) throw new Error(`A tap on ${selector} showed no new page in time.`);
      times[name] = seen.lcp;
    }
    for (const [path, name, selector] of TAPS) {
      if (path) await tab.open(origin + path);
      times[name] = (await tapBetweenPauses(tab, selector, 500)).slowestTap;
    }
    return times;
  });
}
