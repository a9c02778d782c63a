import lighthouse from "lighthouse";

// Lighthouse would otherwise idle for five seconds after each throttled page.
const PAUSES = {
  pauseAfterFcpMs: 1500,
  pauseAfterLoadMs: 1500,
  networkQuietThresholdMs: 1500,
  cpuQuietThresholdMs: 1000,
};

/** The mobile profile, with the network and CPU really slowed. */
export async function audit({ port, throttling }, url) {
  const { lhr } = await lighthouse(url, {
    port,
    disableFullPageScreenshot: true,
    throttlingMethod: "devtools",
    throttling,
    ...PAUSES,
  });
  if (lhr.runtimeError) throw new Error(`${url}: ${lhr.runtimeError.message}`);
  const { audits, categories } = lhr;
  return {
    "LCP, ms": Math.round(audits["largest-contentful-paint"].numericValue),
    "blocking, ms": Math.round(audits["total-blocking-time"].numericValue),
    ...Object.fromEntries(Object.entries(categories).map(([name, { score }]) => [name, Math.round(score * 100)])),
  };
}
