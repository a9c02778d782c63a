import type { Channel } from "~/domain/message";
import { fallsInClosure } from "~/domain/visit-times";
import { SendError } from "~/providers/post";
import { findForDesk, historyOf, openWish } from "~/store/history";
import { type DueMessage, dueMessages, type Outcome, removeMessage, settleMessage } from "~/store/outbox";
import { write } from "~/store/write";
import { CHANNEL_NAMES, type Channels } from "./channels";
import { nextTryAt, Pace } from "./pace";
import { channelsFor } from "./plan";
import { queueMessages } from "./queue";
import type { DeliveryParts } from "./settings";
import { PartlySent, SMTP_CONNECTIONS } from "./smtp";
import { isStale } from "./stale";

const POLL_MS = 1000;

/** Works through one channel's messages. Each channel has its own, so a hang in one delays no other. */
export class Lane {
  private readonly pace: Pace;
  private readonly finished: Promise<void>;
  private stopping = false;
  /** Ends the current rest, if there is one. */
  wake: () => void = () => {};

  constructor(
    private readonly channel: Channel,
    private readonly channels: Channels,
    private readonly parts: DeliveryParts,
  ) {
    this.pace = new Pace(channel);
    this.finished = this.run();
  }

  stop(): Promise<void> {
    this.stopping = true;
    this.wake();
    return this.finished;
  }

  private rest(ms: number): Promise<void> {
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
      const wait = await this.takeTurn().catch((error: unknown) => this.logTrouble(error));
      if (wait > 0 && !this.stopping) await this.rest(wait);
    }
  }

  /** Resolves to how long to rest. */
  private async takeTurn(): Promise<number> {
    const { db, clock } = this.parts;
    const now = clock();
    const wait = this.pace.waitFrom(now);
    if (wait > 0) return wait;
    const due = dueMessages(db, this.channel, now, this.channel === "smtp" ? SMTP_CONNECTIONS : 1);
    const results = (await Promise.all(due.map((one) => this.deliver(one)))).filter((one) => one !== "skipped");
    if (results.length > 0) this.pace.record(results, clock());
    return due.length > 0 ? 0 : POLL_MS;
  }

  private async deliver({ message, request }: DueMessage): Promise<SendError | null | "skipped"> {
    const { db, settings, site, clock, log } = this.parts;
    const { id, kind, channel, revision, dueAt } = message;
    const settle = (outcome: Outcome): Promise<void> => this.record(() => settleMessage(db, id, outcome));

    // Nobody is told to come to a branch that has since been closed for that time.
    const invites = kind === "confirmed" || kind === "moved" || kind === "reminder";
    const shut = invites && request.visit && fallsInClosure(site().editions.en.clinic, request.visit);
    const asking = kind === "patient-asked-to-move" ? findForDesk(db, "id", request.id) : null;
    const wish = asking && openWish(asking, historyOf(db, request.id));
    const dealtWith = asking && !wish;
    if (shut || dealtWith || isStale(kind, revision, request, clock()))
      return settle({ state: "dropped" }).then(() => "skipped");
    const channels = channelsFor(kind, request, settings);
    if (!channels.includes(channel)) {
      // The settings have changed since this was queued.
      await this.record(() => {
        const problem = `${CHANNEL_NAMES[channel]} is no longer set up for this`;
        if (channels.length > 0) removeMessage(db, id);
        else settleMessage(db, id, { state: "failed", problem });
        queueMessages(db, settings, request, [kind], clock());
      });
      return "skipped";
    }

    const attempts = message.attempts + 1;
    try {
      await this.channels.send(channel, kind, request, { id, reached: message.reached ?? [], wish });
    } catch (thrown) {
      const error = thrown instanceof SendError ? thrown : new SendError("Fault", String(thrown), false);
      const next = nextTryAt(error, attempts, dueAt, clock());
      const facts = { request: request.id, kind, channel, attempts, code: error.code };
      if (next === null) log.error(facts, "A message failed; send it again from the front desk");
      else log.warn(facts, "A message was not sent and will be tried again");
      await settle({
        attempts,
        problem: error.message,
        ...(error instanceof PartlySent && { reached: error.reached }),
        ...(next === null ? { state: "failed" } : { nextTryAt: next }),
      });
      return error;
    }
    return settle({ state: "sent", attempts, problem: null }).then(() => null);
  }

  /** Holds the lane until the outcome is stored, or a full disk would have one message sent over and over. */
  private async record(work: () => void): Promise<void> {
    try {
      await write(this.parts.db, work);
    } catch (error) {
      const wait = this.logTrouble(error);
      if (this.stopping) return;
      await new Promise((resolve) => setTimeout(resolve, wait));
      await this.record(work);
    }
  }

  private logTrouble(error: unknown): number {
    this.parts.log.error({ channel: this.channel, problem: String(error) }, "The outbox cannot use the database");
    return POLL_MS;
  }
}
