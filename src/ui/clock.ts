// The time in a browser, by the host's clock and not the phone's.
import { paths } from "~/domain/paths";
import { type Instant, MINUTE } from "~/domain/time";
import { arrival, wasPrefetched } from "./arrival";
import type { LayoutData } from "./layout";

export type Rendering = Pick<LayoutData, "renderedAt" | "shared">;

const CLOCK_SET = "clock-set";
const HOST_PATIENCE_MS = 3000;
const loadedAt: Instant = Date.now();
let phoneLag: number | null = null;
let isAskingHost = false;

export function onTick(notify: () => void): () => void {
  const timer = setInterval(notify, MINUTE / 4);
  document.addEventListener("visibilitychange", notify);
  addEventListener(CLOCK_SET, notify);
  return () => {
    removeEventListener(CLOCK_SET, notify);
    clearInterval(timer);
    document.removeEventListener("visibilitychange", notify);
  };
}

/**
 * A phone's clock can be wrong by any amount, so it only measures the time since the page was made.
 * A shared or prefetched page may have been made long ago, so it corrects the phone's clock by the host's.
 */
export function currentTime({ renderedAt, shared }: Rendering): Instant {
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

function toMinute(instant: Instant): Instant {
  return instant - (instant % MINUTE);
}

/** Null in shared HTML, which must hold nothing that goes stale. */
export function renderedMinute({ renderedAt, shared }: Rendering): Instant | null {
  return shared ? null : toMinute(renderedAt);
}

/** Null until the host answers. */
export function currentMinute(rendering: Rendering): Instant | null {
  return isAskingHost ? null : toMinute(currentTime(rendering));
}
