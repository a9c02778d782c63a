import { randomUUID } from "node:crypto";
import { alertFor, TEST_ALERT } from "~/domain/alert";
import { CHANNELS, type MessageKind } from "~/domain/message";
import type { StoredRequest } from "~/domain/stored-request";
import { MINUTE } from "~/domain/time";
import { touchDatabase } from "~/store/database";
import type { Device } from "~/store/devices";
import { countUndelivered, type OutboxCounts } from "~/store/outbox";
import { write } from "~/store/write";
import { ChannelWorker } from "./channel-worker";
import { openChannels } from "./channels";
import type { DeliveryContext } from "./context";
import { kindsAfter } from "./plan";
import { alertDevice } from "./push";
import { queueMessages } from "./queue";
import { isStale } from "./stale";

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
  /** Changes whenever something happens for which an open desk should chime. Empty until then. */
  chime(): string;
  /** Sent at once, and not through the outbox. Resolves to how the device stands afterwards. */
  testAlert(device: Device): Promise<Device>;
  /** Whether mail can go to patients. */
  canMail(): boolean;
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

  let chime = "";

  // Safe inside a transaction: a woken worker runs only after the synchronous commit.
  function wake(): void {
    for (const worker of workers) worker.wake();
  }

  function queue(request: StoredRequest, event: MessageKind, byStaff: boolean): void {
    queueMessages(db, settings, request, kindsAfter(event), byStaff, clock());
    const isNews = !byStaff && !isStale(event, request.revision, request, clock());
    if (isNews && alertFor(event, request, site().byLanguage.en.clinic, clock())?.silent === false)
      chime = randomUUID();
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
    chime: () => chime,
    testAlert: (device) => alertDevice(context, device, TEST_ALERT),
    canMail: () => settings.smtp !== null,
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
