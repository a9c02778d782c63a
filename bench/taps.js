// What a patient on a slow phone waits for after the first paint.
import { throttling } from "lighthouse/core/config/constants.js";

const { requestLatencyMs, downloadThroughputKbps, uploadThroughputKbps, cpuSlowdownMultiplier } =
  throttling.mobileSlow4G;

async function onSlowPhone(browser, work) {
  const page = await browser.newPage({ viewport: { width: 412, height: 823 }, isMobile: true, hasTouch: true });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: requestLatencyMs,
    downloadThroughput: downloadThroughputKbps * 128,
    uploadThroughput: uploadThroughputKbps * 128,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: cpuSlowdownMultiplier });
  await page.addInitScript(() => {
    // React reports each commit to this hook, on any site and in production too.
    window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
      supportsFiber: true,
      inject: () => 1,
      onCommitFiberRoot(_renderer, { current }) {
        if (current.child && !current.memoizedState.isDehydrated) window.hydratedAt ??= performance.now();
      },
    };
    window.slowestTap = 0;
    new PerformanceObserver((list) => {
      for (const { interactionId, duration } of list.getEntries())
        if (interactionId) window.slowestTap = Math.max(window.slowestTap, duration);
    }).observe({ type: "event", durationThreshold: 16 });
  });
  return work(page).finally(() => page.close());
}

async function hydratedAt(page) {
  return (await page.waitForFunction(() => window.hydratedAt, null, { polling: 200 })).jsonValue();
}

/** From navigation start to React's first commit. Undefined for a site without React. */
export function timeToHydrate(browser, url) {
  return onSlowPhone(browser, async (page) => {
    await page.goto(url, { waitUntil: "commit" });
    const isSettled = () => window.hydratedAt || (document.readyState === "complete" && performance.now() > 6000);
    await page.waitForFunction(isSettled, null, { polling: 200 });
    return page.evaluate(() => window.hydratedAt);
  });
}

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

export function timeTaps(browser, origin) {
  return onSlowPhone(browser, async (page) => {
    await page.goto(origin);
    await hydratedAt(page);
    await page.getByRole("link", { name: "Book Appointment" }).first().tap();
    await page.waitForURL(/book/);
    await hydratedAt(page);
    // The form can be filled in and sent as soon as it is painted.
    const times = {
      "Book to a usable form": await page.evaluate(
        () => performance.getEntriesByName("first-contentful-paint")[0].startTime,
      ),
    };

    for (const [path, name, selector] of TAPS) {
      if (path) await page.goto(origin + path, { waitUntil: "networkidle" }).then(() => hydratedAt(page));
      const target = page.locator(selector).first();
      await target.scrollIntoViewIfNeeded();
      await page.waitForTimeout(500);
      await page.evaluate(() => Object.assign(window, { slowestTap: 16 }) && null);
      await target.tap();
      await page.waitForTimeout(700);
      times[name] = await page.evaluate(() => window.slowestTap);
    }
    return times;
  });
}
