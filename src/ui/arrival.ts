// How the browser came to this page.

export function arrival(): PerformanceNavigationTiming | undefined {
  return performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined;
}

/** False after Back, Forward or a reload. */
export function isNewArrival(): boolean {
  return (arrival()?.type ?? "navigate") === "navigate";
}

export function wasPrefetched(): boolean {
  return (arrival() as { deliveryType?: string } | undefined)?.deliveryType === "navigational-prefetch";
}

/** As after a form's plain post. A browser that cannot tell says yes. */
export function cameByRedirect(): boolean {
  return isNewArrival() && arrival()?.redirectCount !== 0;
}
