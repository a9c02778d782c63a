import { CHANNELS, type MessageKind } from "~/domain/message";
import type { StoredRequest } from "~/domain/stored-request";
import { MINUTE } from "~/domain/time";
import { touchDatabase } from "~/store/database";
import { countUndelivered, type OutboxCounts } from "~/store/outbox";
import { write } from "~/store/write";
import { ChannelWorker } from "./channel-worker";
import { openChannels } from "./channels";
import type { DeliveryContext } from "./context";
import { kindsAfter } from "./plan";
import { queueMessages } from "./queue";

const STOP_WITHIN_MS = 30_000;
const STUCK_AFTER: number = 15 * MINUTE;

export interface Health {
  /** False when a request cannot be saved, or word of a new one is not reaching the clinic. */
  ok: boolean;
  database: "ok" | "failing";
  outbox: OutboxCounts | null;
}

export interface Delivery {
  /**
   * Call inside write(), with the request as it stands after the change. "confirmed" and "moved"
   * bring the reminder with them. Does nothing where there is no mail server or no address.
   */
  queue(request: StoredRequest, event: MessageKind, byStaff: boolean): void;
  /** Ends any pause after a failure, for when staff ask for another try. */
  resume(): void;
  health(): Promise<Health>;
  /** Finishes the messages being sent. Others wait in the outbox for the next start. */
  stop(): Promise<void>;
}

export function startDelivery(context: DeliveryContext): Delivery {
  const { db, settings, site, clock } = context;
  const channels = openChannels(settings, site);
  const workers = CHANNELS.map((channel) => new ChannelWorker(channel, channels, context));

  // Safe inside a transaction: a woken worker runs only after the synchronous commit.
  function wake(): void {
    for (const worker of workers) worker.wake();
  }

  function queue(request: StoredRequest, event: MessageKind, byStaff: boolean): void {
    queueMessages(db, settings, request, kindsAfter(event), byStaff, clock());
    wake();
  }

  async function health(): Promise<Health> {
    try {
      await write(db, () => touchDatabase(db));
      const outbox = countUndelivered(db, clock() - STUCK_AFTER);
      return { ok: outbox.unheard === 0, database: "ok", outbox };
    } catch {
      return { ok: false, database: "failing", outbox: null };
    }
  }

  return {
    queue,
    resume(): void {
      for (const worker of workers) worker.retry();
    },
    health,
    async stop() {
      const deadline = setTimeout(channels.close, STOP_WITHIN_MS);
      await Promise.all(workers.map((worker) => worker.stop()));
      clearTimeout(deadline);
      channels.close();
    },
  };
}
