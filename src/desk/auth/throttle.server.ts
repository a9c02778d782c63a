import { LRUCache } from "lru-cache";
import { type Clock, type Instant, MINUTE } from "~/domain/time";

export const WAIT_MINUTES = 15;

export interface SignInThrottle {
  /** Counts an attempt under each key, or returns false if one of them has had its share of late. */
  admit(limits: Record<string, number>): boolean;
  /** Takes back an attempt that turned out to be right. */
  forgive(keys: string[]): void;
  /** Runs strangers' password checks one at a time, so that they cannot fill the threads that pages need. */
  inTurn<Result>(check: () => Promise<Result>): Promise<Result>;
}

export function createSignInThrottle(clock: Clock): SignInThrottle {
  const attempts = new LRUCache<string, Instant[]>({ max: 20_000 });
  const recent = (key: string): Instant[] =>
    (attempts.get(key) ?? []).filter((at) => at > clock() - WAIT_MINUTES * MINUTE);
  let queue: Promise<unknown> = Promise.resolve();

  return {
    admit(limits) {
      if (Object.entries(limits).some(([key, most]) => recent(key).length >= most)) return false;
      for (const key of Object.keys(limits)) attempts.set(key, [...recent(key), clock()]);
      return true;
    },
    forgive(keys) {
      for (const key of keys) attempts.set(key, recent(key).slice(0, -1));
    },
    inTurn(check) {
      const result = queue.then(check);
      queue = result.catch(() => {});
      return result;
    },
  };
}
