// How fast each channel may be used, and how long to wait after a failure.
import type { Channel } from "~/domain/message";
import { DAY, type Instant, MINUTE } from "~/domain/time";
import { EMAILJS_GAP_MS } from "~/providers/emailjs";
import type { SendError } from "~/providers/post";
import type { OutboxMessage } from "~/store/outbox";

const SECOND = 1000;
const GIVE_UP_AFTER: number = 3 * DAY;
const LONGEST_WAIT: number = 15 * MINUTE;
const LONGEST_REST: number = 30 * SECOND;

/** Each try that ends without an answer may have delivered one. */
const MOST_COPIES = 2;

type Tries = Pick<OutboxMessage, "attempts" | "unanswered" | "dueAt">;

/** The providers' published limits. */
const RATES: Record<Channel, { calls: number; per: number }> = {
  smtp: { calls: 1, per: 0 },
  push: { calls: 1, per: 0 },
  formspree: { calls: 20, per: MINUTE + SECOND },
  emailjs: { calls: 1, per: EMAILJS_GAP_MS },
};

function doubling(failures: number, longest: number): number {
  return Math.min(2 ** (failures - 1) * SECOND, longest);
}

/** When to try a message again after its latest attempt failed, or null to give up. */
export function nextTryAt(
  { failure }: SendError,
  { attempts, unanswered, dueAt }: Tries,
  now: Instant,
): Instant | null {
  if (failure.permanent || unanswered >= MOST_COPIES || now - dueAt >= GIVE_UP_AFTER) return null;
  return now + Math.max(doubling(attempts + 1, LONGEST_WAIT), Math.min(failure.retryAfterMs ?? 0, DAY));
}

/** Holds a whole channel back, so that an outage costs one try at a time and not one for every message. */
export class Throttle {
  private readyAt: Instant = 0;
  private calls: Instant[] = [];
  private failures = 0;

  constructor(private readonly channel: Channel) {}

  /** A clock that was set back does not hold the channel until it catches up. */
  waitFrom(now: Instant): number {
    return now < (this.calls[0] ?? 0) ? 0 : Math.max(0, this.readyAt - now);
  }

  record(error: SendError | null, now: Instant): void {
    const { calls, per } = RATES[this.channel];
    const { permanent, isolated, retryAfterMs = 0 } = error?.failure ?? {};
    this.calls = [now, ...this.calls.filter((at) => at <= now)].slice(0, calls);
    this.failures = error && !permanent && !isolated ? this.failures + 1 : 0;
    this.readyAt = Math.max(
      (this.calls[calls - 1] ?? 0) + per,
      now + (this.failures && doubling(this.failures, LONGEST_REST)),
      now + (isolated ? 0 : Math.min(retryAfterMs, LONGEST_WAIT)),
    );
  }

  /** Ends the pause after a failure, but not the provider's own limit. */
  reset(): void {
    const { calls, per } = RATES[this.channel];
    this.failures = 0;
    this.readyAt = (this.calls[calls - 1] ?? 0) + per;
  }
}
