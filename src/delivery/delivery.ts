import { CHANNELS, type MessageKind } from "~/domain/message";
import type { PatientRequest } from "~/domain/request";
import type { StoredRequest } from "~/domain/stored-request";
import { HOUR, MINUTE } from "~/domain/time";
import { touchDatabase } from "~/store/database";
import { countTrouble, type OutboxCounts, retryMessages } from "~/store/outbox";
import { countFromPhone, saveRequest } from "~/store/requests";
import { write } from "~/store/write";
import { openChannels } from "./channels";
import { Lane } from "./lane";
import { kindsAfter } from "./plan";
import { queueMessages } from "./queue";
import type { DeliveryParts } from "./settings";

const REQUESTS_AN_HOUR = 30;
const STUCK_AFTER: number = 15 * MINUTE;

export class TooManyRequestsError extends Error {}

export interface Health {
  /** False when a request cannot be saved, or word of a new one is not reaching the clinic. */
  ok: boolean;
  database: "ok" | "failing";
  outbox: OutboxCounts | null;
}

export interface Delivery {
  /** Resolves once the request and its messages are on disk. */
  accept(request: PatientRequest): Promise<StoredRequest>;
  /**
   * Call inside write(), with the request as it stands after the change. "confirmed" and "moved"
   * bring the reminder with them. Does nothing where there is no mail server or no address.
   */
  queue(request: StoredRequest, event: MessageKind): void;
  /** Tries a troubled message again, or all of them. Resolves to how many. */
  retry(which: number | "all"): Promise<number>;
  health(): Promise<Health>;
  /** Finishes the messages in hand. The rest wait in the outbox for the next start. */
  stop(): Promise<void>;
}

export function startDelivery(parts: DeliveryParts): Delivery {
  const { db, settings, site, clock } = parts;
  const channels = openChannels(settings, site);
  const lanes = CHANNELS.map((channel) => new Lane(channel, channels, parts));

  // Safe inside a transaction: a woken lane runs only after the synchronous commit.
  function wake(): void {
    for (const lane of lanes) lane.wake();
  }

  function queue(request: StoredRequest, event: MessageKind): void {
    queueMessages(db, settings, request, kindsAfter(event), clock());
    wake();
  }

  function accept(request: PatientRequest): Promise<StoredRequest> {
    return write(db, () => {
      const now = clock();
      const { stored, isNew } = saveRequest(db, request, now);
      if (!isNew) return stored;
      if (settings.rateLimited && request.phone && countFromPhone(db, request.phone, now - HOUR) > REQUESTS_AN_HOUR) {
        throw new TooManyRequestsError("Too many requests from one phone number");
      }
      queue(stored, "request");
      return stored;
    });
  }

  async function health(): Promise<Health> {
    try {
      await write(db, () => touchDatabase(db));
      const outbox = countTrouble(db, clock() - STUCK_AFTER);
      return { ok: outbox.unheard === 0, database: "ok", outbox };
    } catch {
      return { ok: false, database: "failing", outbox: null };
    }
  }

  return {
    accept,
    queue,
    retry: (which) => write(db, () => retryMessages(db, which, clock())).finally(wake),
    health,
    async stop() {
      await Promise.all(lanes.map((lane) => lane.stop()));
      channels.close();
    },
  };
}
