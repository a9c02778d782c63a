// How the browser came to this page.

export function arrival(): PerformanceNavigationTiming | undefined {
  return performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined;
}

/** False after Back, Forward or a reload. */
export function isNewArrival(): boolean {
  return (arrival()?.type ?? "navigate") === "navigate";
}

/** The page was fetched, and perhaps laid out, some time before it was opened. */
export function wasPrefetched(): boolean {
  const { deliveryType, activationStart } = (arrival() ?? {}) as { deliveryType?: string; activationStart?: number };
  return deliveryType === "navigational-prefetch" || Boolean(activationStart);
}

/** As after a form's plain post. A browser that cannot tell says yes. */
export function cameByRedirect(): boolean {
  return isNewArrival() && arrival()?.redirectCount !== 0;
}
