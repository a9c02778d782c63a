// What only the browser knows. Each hook gives the server's answer until hydration is over.
import { type Context, createContext, type ReactNode, startTransition, use, useEffect, useState } from "react";
import type { Instant } from "~/domain/time";
import { currentMinute, onTick, renderedMinute } from "./clock";
import { useLayout } from "./layout";

const HydratedContext: Context<boolean> = createContext(false);
const NowContext: Context<Instant | null> = createContext<Instant | null>(null);

/** Updates as a transition, in slices. useSyncExternalStore would add it all to the task that ends hydration. */
export function BrowserState({ children }: { children: ReactNode }): ReactNode {
  const layout = useLayout();
  const [hydrated, setHydrated] = useState(false);
  const [now, setNow] = useState(renderedMinute(layout));

  useEffect(() => {
    const update = (): void =>
      startTransition(() => {
        setHydrated(true);
        setNow(currentMinute(layout));
      });
    update();
    return onTick(update);
  }, [layout]);

  useEffect(() => {
    // boot.ts, tests and the benchmark wait for this.
    if (hydrated) document.documentElement.dataset.hydrated = String(Math.round(performance.now()));
  }, [hydrated]);

  return (
    <HydratedContext value={hydrated}>
      <NowContext value={now}>{children}</NowContext>
    </HydratedContext>
  );
}

export function useHydrated(): boolean {
  return use(HydratedContext);
}

/** The time, to the minute. Null in shared HTML, and until the host answers. */
export function useNow(): Instant | null {
  return use(NowContext);
}

/** The address's query, such as "?search=gums". A shared page is rendered without it. */
export function useQueryString(renderedWith: string): string {
  return useHydrated() ? location.search : renderedWith;
}
