// What only the browser knows. Each hook gives the server's answer until hydration is over.
import { useSyncExternalStore } from "react";
import { type Instant, MINUTE } from "~/domain/time";
import { type LayoutData, useLayout } from "./layout";

const CLOCK_SET = "clock-set";
const HOST_PATIENCE_MS = 3000;
const loadedAt: Instant = Date.now();
let phoneLag = 0;
let isAskingHost = false;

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

function arrival(): PerformanceNavigationTiming | undefined {
  return performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined;
}

/** False after Back, Forward or a reload. */
export function isNewArrival(): boolean {
  return (arrival()?.type ?? "navigate") === "navigate";
}

/** As after a form's plain post. A browser that cannot tell says yes. */
export function cameByRedirect(): boolean {
  return isNewArrival() && arrival()?.redirectCount !== 0;
}

/**
 * A phone's clock can be wrong by any amount, so it only measures the time since the page was made.
 * A shared page may have been made long ago, so it corrects the phone's clock by the host's.
 */
export function currentTime({ renderedAt, shared }: Pick<LayoutData, "renderedAt" | "shared">): Instant {
  return Math.max(renderedAt, Date.now() + (shared ? phoneLag : renderedAt - loadedAt));
}

/** Our server sends the time with a shared page. It is no use from the browser's cache, or after a phone may have slept. */
function timeFromArrival(): Instant | null {
  const { serverTiming, transferSize, responseStart = 0 } = arrival() ?? {};
  const sentAt = Number(serverTiming?.find(({ name }) => name === "now")?.description);
  const age = performance.now() - responseStart;
  return sentAt && transferSize && age < MINUTE ? sentAt + Math.round(age) : null;
}

/** Any web server states the time in its replies. */
async function askHostTime(): Promise<Instant> {
  const reply = await fetch(location.pathname, { method: "HEAD", cache: "no-store" }).catch(() => null);
  return Date.parse(reply?.headers.get("date") ?? "") || Date.now();
}

export async function learnTimeFromHost(): Promise<void> {
  const stopWaiting = (): void => {
    isAskingHost = false;
    dispatchEvent(new Event(CLOCK_SET));
  };
  isAskingHost = true;
  setTimeout(stopWaiting, HOST_PATIENCE_MS);
  phoneLag = (timeFromArrival() ?? (await askHostTime())) - Date.now();
  stopWaiting();
}

/** The time, to the minute. Null in shared HTML, which must hold nothing that goes stale, and until the host answers. */
export function useNow(): Instant | null {
  const { renderedAt, shared } = useLayout();
  const toMinute = (instant: Instant): Instant => instant - (instant % MINUTE);
  return useSyncExternalStore(
    onTick,
    () => (isAskingHost ? null : toMinute(currentTime({ renderedAt, shared }))),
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
