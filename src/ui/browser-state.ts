// What only the browser knows. Each hook gives the server's answer until hydration is over.
import { useSyncExternalStore } from "react";
import { paths } from "~/domain/paths";
import { type Instant, MINUTE } from "~/domain/time";
import { type LayoutData, useLayout } from "./layout";

const CLOCK_SET = "clock-set";
const HOST_PATIENCE_MS = 3000;
const loadedAt: Instant = Date.now();
let phoneLag: number | null = null;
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

function wasPrefetched(): boolean {
  return (arrival() as { deliveryType?: string } | undefined)?.deliveryType === "navigational-prefetch";
}

/** As after a form's plain post. A browser that cannot tell says yes. */
export function cameByRedirect(): boolean {
  return isNewArrival() && arrival()?.redirectCount !== 0;
}

/**
 * A phone's clock can be wrong by any amount, so it only measures the time since the page was made.
 * A shared or prefetched page may have been made long ago, so it corrects the phone's clock by the host's.
 */
export function currentTime({ renderedAt, shared }: Pick<LayoutData, "renderedAt" | "shared">): Instant {
  return Math.max(renderedAt, Date.now() + (phoneLag ?? (shared ? 0 : renderedAt - loadedAt)));
}

/** Our server sends the time with a shared page. It is no use from a cache or a prefetch, or after a phone may have slept. */
function timeFromArrival(): Instant | null {
  const { serverTiming, transferSize, responseStart = 0 } = arrival() ?? {};
  const sentAt = Number(serverTiming?.find(({ name }) => name === "now")?.description);
  const age = performance.now() - responseStart;
  return sentAt && transferSize && !wasPrefetched() && age < MINUTE ? sentAt + Math.round(age) : null;
}

/** Any web server states the time in its replies. */
async function askHostTime(path: string): Promise<Instant | null> {
  const reply = await fetch(path, { method: "HEAD", cache: "no-store" }).catch(() => null);
  return Date.parse(reply?.headers.get("date") ?? "") || null;
}

export async function learnTimeFromHost(shared: boolean): Promise<void> {
  if (!shared && !wasPrefetched()) return;
  const stopWaiting = (): void => {
    isAskingHost = false;
    dispatchEvent(new Event(CLOCK_SET));
  };
  // A prefetched form is five minutes old at most, and shows its own time meanwhile.
  isAskingHost = shared;
  setTimeout(stopWaiting, HOST_PATIENCE_MS);
  const hostTime = timeFromArrival() ?? (await askHostTime(shared ? location.pathname : paths.home));
  if (hostTime) phoneLag = hostTime - Date.now();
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
