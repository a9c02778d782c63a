import lighthouse from "lighthouse";

// Lighthouse would otherwise idle for five seconds after each throttled page.
const PAUSES = {
  pauseAfterFcpMs: 1500,
  pauseAfterLoadMs: 1500,
  networkQuietThresholdMs: 1500,
  cpuQuietThresholdMs: 1000,
};
const METRICS = ["largest-contentful-paint", "total-blocking-time", "cumulative-layout-shift", "resource-summary"];

async function audit(url, port, settings) {
  const { lhr } = await lighthouse(url, { port, disableFullPageScreenshot: true, ...settings });
  if (lhr.runtimeError) throw new Error(`${url}: ${lhr.runtimeError.message}`);
  return lhr;
}

/** The mobile profile with the network and CPU really slowed. */
export async function applied(url, port) {
  const { audits } = await audit(url, port, { throttlingMethod: "devtools", onlyAudits: METRICS, ...PAUSES });
  const kilobytes = (type) =>
    audits["resource-summary"].details.items.find((item) => item.resourceType === type).transferSize / 1000;
  return {
    lcp: audits["largest-contentful-paint"].numericValue,
    blocking: audits["total-blocking-time"].numericValue,
    shift: audits["cumulative-layout-shift"].numericValue,
    transfer: kilobytes("total"),
    script: kilobytes("script"),
  };
}

/** The default mobile profile. The categories besides performance do not vary, so one run of them is enough. */
export async function simulated(url, port, allCategories) {
  const { audits, categories } = await audit(url, port, allCategories ? {} : { onlyCategories: ["performance"] });
  const scores = Object.entries(categories).map(([name, { score }]) => [name, Math.round(score * 100)]);
  return { simulatedLcp: audits["largest-contentful-paint"].numericValue, ...Object.fromEntries(scores) };
}
