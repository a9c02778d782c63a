import { useEffect, useState } from "react";
import type { PublicTimes } from "~/domain/public-times";
import { useHydrated, useNow } from "~/ui/browser-state";

const PATIENCE_MS = 10_000;

export interface FreeTimes {
  /** Null until the first answer. */
  earliest: PublicTimes["earliest"] | null;
  taken: PublicTimes["taken"];
}

/** Asks when the address changes, and each minute. Null without an address or scripts, or when asking fails. */
export function useFreeTimes(address: string | null): FreeTimes | null {
  const hydrated = useHydrated();
  const minute = useNow();
  const [answer, setAnswer] = useState<{ to: string; times: PublicTimes | null }>();

  useEffect(() => {
    if (!address || minute === null) return;
    let isWanted = true;
    void fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) })
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null)
      .then((times) => isWanted && setAnswer({ to: address, times }));
    return () => {
      isWanted = false;
    };
  }, [address, minute]);

  if (!hydrated || !address || answer?.times === null) return null;
  // The earliest times stay until the next answer, so that the form does not jump.
  return { earliest: answer?.times.earliest ?? null, taken: answer?.to === address ? answer.times.taken : [] };
}
