// Drives one slowed tab by bare DevTools commands. Playwright and Puppeteer attach a debugger to a page, which
// adds over 100 ms to React's start, and Playwright runs its own script in each tap.
import { setTimeout } from "node:timers/promises";

// DevTools turns `mobile` off and on at each navigation, which restyles the whole page that is being left.
const SCREEN = { width: 412, height: 823, deviceScaleFactor: 1.75, mobile: false };
const QUIET_MS = 500;
const POLL_MS = 200;
const PATIENCE_MS = 60_000;
/** How long a finger stays on the glass. */
const TAP_MS = 80;

/** Runs in the page, and keeps its timings in `window.seen`. */
function observe() {
  const seen = { lcp: 0, shift: 0, tasks: [], slowestTap: 0 };
  window.seen = seen;
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, durationThreshold: 16 });
  watch("largest-contentful-paint", ({ startTime, element }) => {
    const shownAt = performance.getEntriesByType("navigation")[0].activationStart;
    Object.assign(seen, { lcp: startTime - shownAt, largest: element?.localName });
  });
  watch("layout-shift", ({ value }) => (seen.shift += value));
  watch("longtask", ({ startTime, duration }) => seen.tasks.push([startTime, startTime + duration]));
  watch("event", ({ interactionId, duration }) => {
    if (interactionId) seen.slowestTap = Math.max(seen.slowestTap, duration);
  });
}

function slowDown(session, throttling) {
  return Promise.all([
    session.send("Page.enable"),
    session.send("Page.addScriptToEvaluateOnNewDocument", { source: `(${observe})()` }),
    session.send("Network.enable"),
    session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: throttling.requestLatencyMs,
      downloadThroughput: throttling.downloadThroughputKbps * 128,
      uploadThroughput: throttling.uploadThroughputKbps * 128,
    }),
    session.send("Emulation.setDeviceMetricsOverride", SCREEN),
    session.send("Emulation.setTouchEmulationEnabled", { enabled: true }),
    session.send("Emulation.setCPUThrottlingRate", { rate: throttling.cpuSlowdownMultiplier }),
  ]);
}

function unlessClosed(error) {
  if (error.name !== "TargetCloseError") throw error;
}

async function waitUntil(isTrue, describe) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await isTrue())) {
    if (performance.now() > deadline) throw new Error(`This never came true: ${await describe()}`);
    await setTimeout(POLL_MS);
  }
}

/** A tab holds the page that shows, and any that are being rendered ahead. Each has a session of its own. */
export async function driveTab(tab, throttling) {
  const pages = new Map();
  const loading = new Map();
  let lastLoaded = 0;
  let renderedAhead = 0;
  tab.on("Target.attachedToTarget", async ({ sessionId, targetInfo }) => {
    const session = tab.connection().session(sessionId);
    session.on("Network.requestWillBeSent", ({ requestId, type, request }) => {
      if (type !== "Prefetch") loading.set(requestId, { session, url: request.url });
    });
    for (const end of ["Network.loadingFinished", "Network.loadingFailed"]) {
      session.on(end, ({ requestId }) => {
        loading.delete(requestId);
        lastLoaded = performance.now();
      });
    }
    await Promise.all([slowDown(session, throttling), session.send("Runtime.runIfWaitingForDebugger")]).catch(
      unlessClosed,
    );
    pages.set(targetInfo.targetId, session);
    if (targetInfo.subtype === "prerender") renderedAhead++;
  });
  // A page that is dropped reports no end to what it was loading.
  tab.on("Target.detachedFromTarget", ({ sessionId }) => {
    for (const [id, { session }] of loading) if (session.id() === sessionId) loading.delete(id);
  });
  await tab.send("Target.setAutoAttach", { autoAttach: true, waitForDebuggerOnStart: true, flatten: true });
  await waitUntil(
    () => pages.size > 0,
    () => "the tab has a page",
  );

  async function send(method, parameters) {
    const { targetInfos } = await tab.connection().send("Target.getTargets");
    const shown = targetInfos.find(({ targetId, subtype }) => pages.has(targetId) && !subtype);
    if (!shown) throw new Error("The tab has closed.");
    return pages.get(shown.targetId).send(method, parameters);
  }

  async function run(script, ...values) {
    const expression = `(${script})(...${JSON.stringify(values)})`;
    const { result, exceptionDetails } = await send("Runtime.evaluate", { expression, returnByValue: true });
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }

  /** Waits until nothing has been fetched for half a second, and our pages have finished starting. */
  async function open(url) {
    loading.clear();
    await send("Page.navigate", { url });
    const isSettled = () =>
      window.seen.lcp && !document.querySelector("#boot-styles, html:not([data-hydrated]) #page-data");
    await waitUntil(
      async () => loading.size === 0 && performance.now() - lastLoaded > QUIET_MS && run(isSettled),
      async () =>
        `${url} is at rest. Settled: ${await run(isSettled)}. Still loading: ${[...loading.values()].map((request) => request.url)}`,
    );
  }

  async function tap(point) {
    await send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await setTimeout(TAP_MS);
    // A page that was rendered ahead may replace this one before it answers.
    await send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }).catch(unlessClosed);
  }

  return { open, run, tap, countRenderedAhead: () => renderedAhead };
}
