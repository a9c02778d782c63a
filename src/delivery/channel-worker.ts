import { setTimeout as pause } from "node:timers/promises";
import type { Site } from "~/content/site";
import { alertFor } from "~/domain/alert";
import { needsMoving } from "~/domain/appointment-times";
import { type Channel, isForPatient, isInvitation } from "~/domain/message";
import type { Instant } from "~/domain/time";
import { toSendError } from "~/providers/post";
import { historyOf, lastBookedTime, pendingReschedule } from "~/store/history";
import {
  type DueMessage,
  listHeld,
  nextDue,
  type Outcome,
  PRIORITY,
  prepareDueCheck,
  removeMessage,
  updateMessage,
} from "~/store/outbox";
import { findRequest, partyOf } from "~/store/requests";
import { write } from "~/store/write";
import { CHANNEL_NAMES, type Channels } from "./channels";
import type { DeliveryContext } from "./context";
import { channelsFor } from "./plan";
import { alertDevices } from "./push";
import { queueMessages } from "./queue";
import { SMTP_CONNECTIONS } from "./smtp";
import { isStale } from "./stale";
import { nextTryAt, Throttle } from "./throttle";

const POLL_MS = 1000;
/** A mail that takes longer than this no longer keeps the next one waiting. */
const SLOW_MS = 1000;
const MAILS_AT_ONCE = 3;
const KEPT_FOR_STAFF = 5;
/** So that a push service that hangs delays no alert to another device. */
const ALERTS_AT_ONCE = 20;

/** Works through one channel's messages. Each channel has its own, so a hang in one delays no other. */
export class ChannelWorker {
  private readonly throttle: Throttle;
  private readonly hasDue: (now: Instant) => boolean;
  private readonly running: Promise<void>;
  private readonly inFlight = new Map<number, { startedAt: number; done: Promise<void> }>();
  /** The content that held messages were last checked against. */
  private checked: Site | null = null;
  private stopping = false;
  /** Ends the current sleep, if there is one. */
  wake: () => void = () => {};

  constructor(
    private readonly channel: Channel,
    private readonly channels: Channels,
    private readonly context: DeliveryContext,
  ) {
    this.throttle = new Throttle(channel);
    this.hasDue = prepareDueCheck(context.db, channel);
    this.running = this.run();
  }

  /** Tries at once, although the channel was failing. */
  retry(): void {
    this.throttle.reset();
    this.wake();
  }

  async stop(): Promise<void> {
    this.stopping = true;
    this.wake();
    await this.running;
    await Promise.all([...this.inFlight.values()].map(({ done }) => done));
  }

  private sleep(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, Math.min(ms, POLL_MS));
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  private async run(): Promise<void> {
    while (!this.stopping) {
      let wait: number;
      try {
        await this.releaseHeld();
        wait = this.startNext();
      } catch (error) {
        wait = this.logError(error);
      }
      if (wait > 0 && !this.stopping) await this.sleep(wait);
    }
  }

  private mustHold({ message, request }: DueMessage): boolean {
    const { site, clock } = this.context;
    return isInvitation(message.kind) && needsMoving(site().byLanguage.en.clinic, request, clock());
  }

  /** A time that was closed may have opened again, or its visit may have been moved. */
  private async releaseHeld(): Promise<void> {
    const { db, site, clock } = this.context;
    const current = site();
    if (current === this.checked) return;
    const released = listHeld(db, this.channel).filter((held) => !this.mustHold(held));
    const afresh: Outcome = { state: "waiting", dueAt: clock(), nextTryAt: clock() };
    await Promise.all(released.map(({ message }) => write(db, () => updateMessage(db, message.id, afresh))));
    this.checked = current;
  }

  /** The priorities that there is room for now. Slow mail to patients can never use up the connections. */
  private room(): number[] {
    const { size } = this.inFlight;
    if (this.channel !== "smtp")
      return size < (this.channel === "push" ? ALERTS_AT_ONCE : 1) ? Object.values(PRIORITY) : [];
    const prompt = [...this.inFlight.values()].filter(({ startedAt }) => performance.now() - startedAt < SLOW_MS);
    if (prompt.length >= MAILS_AT_ONCE || size >= SMTP_CONNECTIONS) return [];
    return size < SMTP_CONNECTIONS - KEPT_FOR_STAFF ? Object.values(PRIORITY) : [PRIORITY.urgent, PRIORITY.staff];
  }

  /** Returns how long to sleep, in milliseconds. */
  private startNext(): number {
    const { db, clock } = this.context;
    const wait = this.throttle.waitFrom(clock());
    if (wait > 0) return wait;
    const room = this.stopping ? [] : this.room();
    const due =
      room.length > 0 && this.hasDue(clock()) && nextDue(db, this.channel, clock(), room, [...this.inFlight.keys()]);
    if (!due) return POLL_MS;
    const done = this.deliver(due)
      .catch((error) => pause(this.logError(error)))
      .finally(() => {
        this.inFlight.delete(due.message.id);
        this.wake();
      });
    this.inFlight.set(due.message.id, { startedAt: performance.now(), done });
    return 0;
  }

  private async deliver(due: DueMessage): Promise<void> {
    const { db, settings, site, clock } = this.context;
    const { message, request } = due;
    const { id, kind, channel, revision } = message;
    const reached = message.reached ?? [];
    const settle = (outcome: Outcome): Promise<void> => this.settle(id, outcome);

    const asking = kind === "patient-asked-to-move" ? findRequest(db, "id", request.id) : null;
    const reschedule = asking && pendingReschedule(asking, historyOf(db, request.id));
    if ((asking && !reschedule) || isStale(kind, revision, request, clock())) return settle({ state: "dropped" });
    if (this.mustHold(due)) {
      await settle({ state: "held" });
      // The time may have reopened while this was being stored.
      this.checked = null;
      return;
    }
    if (channel === "push") {
      const alert = alertFor(kind, request, site().byLanguage.en.clinic, clock());
      return alert ? this.finish(due, alertDevices(this.context, alert, reached)) : settle({ state: "dropped" });
    }
    const channels = channelsFor(kind, request, settings).filter((one) => one !== "push");
    if (!channels.includes(channel)) {
      // The settings have changed since this was queued.
      return this.record(() => {
        const problem = `${CHANNEL_NAMES[channel]} is no longer set up for this.`;
        if (channels.length > 0) removeMessage(db, id);
        else updateMessage(db, id, { state: "failed", problem });
        queueMessages(db, settings, request, [kind], message.mailbox === null, clock());
      });
    }

    const lastBooked = kind === "cancelled" || kind === "declined" ? lastBookedTime(historyOf(db, request.id)) : null;
    const party = partyOf(db, request);
    const details = { id, reached, stopToken: message.stopToken, reschedule, lastBooked, party, now: clock() };
    return this.finish(due, this.channels.send(channel, kind, request, details));
  }

  /** Stores how the sending went, and when to try again. */
  private async finish({ message, request }: DueMessage, sending: Promise<void>): Promise<void> {
    const { clock, log } = this.context;
    const { id, kind, channel, dueAt } = message;
    const error = await sending.then(() => null, toSendError);
    this.throttle.record(error, clock());
    const attempts = message.attempts + 1;
    if (!error) return this.settle(id, { state: "sent", attempts, problem: null });

    const unanswered = message.unanswered + (error.failure.unanswered ? 1 : 0);
    const next = nextTryAt(error, { attempts, unanswered, dueAt }, clock());
    const facts = { request: request.id, kind, channel, attempts, code: error.code };
    // An alert is no use later, so it is not kept for staff to send again.
    const state = channel === "push" ? "dropped" : "failed";
    if (next !== null) log.warn(facts, "A message was not sent and will be tried again");
    else if (channel === "push") log.error(facts, "An alert failed; see Alerts at the front desk");
    else log.error(facts, "A message failed; send it again from the front desk");
    return this.settle(id, {
      attempts,
      unanswered,
      problem: error.message,
      reached: error.failure.reached ?? message.reached,
      priority: isForPatient(kind) ? PRIORITY.patientAgain : message.priority,
      ...(next === null ? { state } : { nextTryAt: next }),
    });
  }

  private settle(id: number, outcome: Outcome): Promise<void> {
    return this.record(() => updateMessage(this.context.db, id, outcome));
  }

  /** Retries until the outcome is stored. Otherwise a full disk would have it sent over and over. */
  private async record(work: () => void): Promise<void> {
    try {
      await write(this.context.db, work);
    } catch (error) {
      const wait = this.logError(error);
      if (this.stopping) return;
      await pause(wait);
      await this.record(work);
    }
  }

  private logError(error: unknown): number {
    this.context.log.error({ channel: this.channel, problem: String(error) }, "The outbox cannot use the database");
    return POLL_MS;
  }
}
