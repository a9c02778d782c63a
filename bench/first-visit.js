// What a first visit to a page costs on a slow phone.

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

export function timeFirstVisit(phone, url, cookies) {
  return phone.inNewTab(async (tab) => {
    await tab.open(url);
    return tab.run(figures);
  }, cookies);
}
