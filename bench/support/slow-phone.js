// A tab with Lighthouse's mobile screen, network and processor, all really slowed, and an empty cache.
import { throttling } from "lighthouse/core/config/constants.js";
import { pageFunctions } from "lighthouse/core/lib/page-functions.js";

/** `--cpu-slowdown` changes its multiplier. */
export const THROTTLING = { ...throttling.mobileSlow4G };
const { requestLatencyMs, downloadThroughputKbps, uploadThroughputKbps } = THROTTLING;
const SCREEN = { viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75, isMobile: true, hasTouch: true };

/** Runs in the page, and keeps its timings in `window.seen`. */
function observe() {
  const seen = { lcp: 0, shift: 0, tasks: [], slowestTap: 0 };
  window.seen = seen;
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, durationThreshold: 16 });
  watch("largest-contentful-paint", ({ startTime, element }) => {
    Object.assign(seen, { lcp: startTime, largest: element?.localName });
  });
  watch("layout-shift", ({ value }) => (seen.shift += value));
  watch("longtask", ({ startTime, duration }) => seen.tasks.push([startTime, startTime + duration]));
  watch("event", ({ interactionId, duration }) => {
    if (interactionId) seen.slowestTap = Math.max(seen.slowestTap, duration);
  });
}

export async function onSlowPhone(browser, work, options = {}) {
  const page = await browser.newPage({ ...SCREEN, ...options });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: requestLatencyMs,
    downloadThroughput: downloadThroughputKbps * 128,
    uploadThroughput: uploadThroughputKbps * 128,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: THROTTLING.cpuSlowdownMultiplier });
  await page.addInitScript(observe);
  return work(page).finally(() => page.close());
}

/** Runs in the page. Blocking time is what each task after the first paint takes beyond 50 ms. */
function figures() {
  const { lcp, largest, shift, tasks } = window.seen;
  const painted = performance.getEntriesByName("first-contentful-paint")[0].startTime;
  const files = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  const kilobytes = (some) => some.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000;
  const hydrated = Number(document.documentElement.dataset.hydrated) || undefined;
  const ahead = [...document.querySelectorAll("link[rel=prefetch]")].map(({ href }) => href);
  return {
    lcp,
    largest,
    painted,
    shift,
    hydrated,
    blocking: tasks.reduce((sum, [start, end]) => sum + Math.max(0, end - Math.max(start, painted) - 50), 0),
    html: kilobytes(files.slice(0, 1)),
    transfer: kilobytes(files),
    script: kilobytes(files.filter(({ name }) => /\.js($|\?)/.test(name) && !ahead.includes(name))),
  };
}

/** A first visit, until nothing has been fetched for half a second, and our pages have finished starting. */
export function timeFirstVisit(browser, url, options) {
  const visit = async (page) => {
    await page.goto(url, { waitUntil: "networkidle" });
    const isSettled = () =>
      window.seen.lcp && !document.querySelector(".first-screen, html:not([data-hydrated]) #page-data");
    await page.waitForFunction(isSettled, null, { polling: 200 });
    return page.evaluate(figures);
  };
  return onSlowPhone(browser, visit, options);
}

/** Lighthouse's figure for this machine's speed. Its usual slowdown of four expects 1,500 or more. */
export async function benchmarkIndex(browser) {
  const page = await browser.newPage();
  return Math.round(await page.evaluate(pageFunctions.computeBenchmarkIndex).finally(() => page.close()));
}
