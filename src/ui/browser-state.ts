// What only the browser knows. Each hook gives the server's answer until hydration is over.
import { useSyncExternalStore } from "react";
import { type Instant, MINUTE } from "~/domain/time";
import { useLayout } from "./layout";

function never(): () => void {
  return () => {};
}

function onTick(notify: () => void): () => void {
  const timer = setInterval(notify, MINUTE / 4);
  document.addEventListener("visibilitychange", notify);
  return () => {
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

/** It cannot be earlier than when the page was made, whatever a phone's clock says. */
export function currentTime(renderedAt: Instant): Instant {
  return Math.max(renderedAt, Date.now());
}

/** The time, to the minute. Null in shared HTML, which must hold nothing that goes stale. */
export function useNow(): Instant | null {
  const { renderedAt, shared } = useLayout();
  const toMinute = (instant: Instant): Instant => instant - (instant % MINUTE);
  return useSyncExternalStore(
    onTick,
    () => toMinute(currentTime(renderedAt)),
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
