// What only the browser knows. Each hook gives the server's answer until hydration is over.
import { useSyncExternalStore } from "react";
import { type Instant, MINUTE } from "~/domain/time";
import { type LayoutData, useLayout } from "./layout";

const CLOCK_SET = "clock-set";
const loadedAt: Instant = Date.now();
let phoneLag = 0;

function never(): () => void {
  return () => {};
}

function onTick(notify: () => void): () => void {
  const timer = setInterval(notify, MINUTE / 4);
  document.addEventListener("visibilitychange", notify);
  addEventListener(CLOCK_SET, notify);
  return () => {
    removeEventListener(CLOCK_SET, notify);
    clearInterval(timer);
    document.removeEventListener("visibilitychange", notify);
  };
}

export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}

/** False after Back, Forward or a reload. */
export function isNewArrival(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return (arrival?.type ?? "navigate") === "navigate";
}

/**
 * A phone's clock can be wrong by any amount, so it only measures the time since the page was made.
 * A shared page may have been made long ago, and has to rely on the phone unless the host has been asked.
 */
export function currentTime({ renderedAt, shared }: Pick<LayoutData, "renderedAt" | "shared">): Instant {
  return Math.max(renderedAt, Date.now() + (shared ? phoneLag : renderedAt - loadedAt));
}

/** Any web server states the time in its replies. */
export async function learnTimeFromHost(): Promise<void> {
  const reply = await fetch(location.pathname, { method: "HEAD", cache: "no-store" }).catch(() => null);
  phoneLag = Date.parse(reply?.headers.get("date") ?? "") - Date.now() || 0;
  dispatchEvent(new Event(CLOCK_SET));
}

/** The time, to the minute. Null in shared HTML, which must hold nothing that goes stale. */
export function useNow(): Instant | null {
  const { renderedAt, shared } = useLayout();
  const toMinute = (instant: Instant): Instant => instant - (instant % MINUTE);
  return useSyncExternalStore(
    onTick,
    () => toMinute(currentTime({ renderedAt, shared })),
    () => (shared ? null : toMinute(renderedAt)),
  );
}

/** The address's query, such as "?search=gums". A shared page is rendered without it. */
export function useQueryString(renderedWith: string): string {
  return useSyncExternalStore(
    never,
    () => location.search,
    () => renderedWith,
  );
}
