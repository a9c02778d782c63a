import { CHANNELS, type MessageKind } from "~/domain/message";
import type { PatientRequest } from "~/domain/request";
import { answerDeadline, type StoredRequest } from "~/domain/stored-request";
import { MINUTE } from "~/domain/time";
import { touchDatabase } from "~/store/database";
import { countTrouble, type OutboxCounts, retryMessages } from "~/store/outbox";
import { addRequest, addToBurst, findRetried } from "~/store/requests";
import { write } from "~/store/write";
import { openChannels } from "./channels";
import { Lane } from "./lane";
import { kindsAfter } from "./plan";
import { queueMessages } from "./queue";
import { RecentRequests } from "./recent-requests";
import type { DeliveryParts } from "./settings";

// Both are for an hour, from one internet address. A large family stays under the first.
const MOST_BEFORE_BURST = 8;
const MOST_FOR_A_PHONE = 30;
const STOP_WITHIN_MS = 30_000;
const STUCK_AFTER: number = 15 * MINUTE;

export class TooManyRequestsError extends Error {}

export interface Sender {
  /** The form's random key. */
  key: string;
  /** The internet address, or null where a proxy hides it. */
  source: string | null;
}

export interface Health {
  /** False when a request cannot be saved, or word of a new one is not reaching the clinic. */
  ok: boolean;
  database: "ok" | "failing";
  outbox: OutboxCounts | null;
}

export interface Delivery {
  /** Resolves once the request and its messages are on disk. */
  accept(request: PatientRequest, sender?: Sender): Promise<StoredRequest>;
  /**
   * Call inside write(), with the request as it stands after the change. "confirmed" and "moved"
   * bring the reminder with them. Does nothing where there is no mail server or no address.
   */
  queue(request: StoredRequest, event: MessageKind, byStaff: boolean): void;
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

  const recent = new RecentRequests();

  // Safe inside a transaction: a woken lane runs only after the synchronous commit.
  function wake(): void {
    for (const lane of lanes) lane.wake();
  }

  function queue(request: StoredRequest, event: MessageKind, byStaff: boolean): void {
    queueMessages(db, settings, request, kindsAfter(event), byStaff, clock());
    wake();
  }

  function accept(
    request: PatientRequest,
    { key, source }: Sender = { key: "", source: null },
  ): Promise<StoredRequest> {
    return write(db, () => {
      const now = clock();
      const retried = findRetried(db, request, key, now);
      if (retried) return retried;

      const counted = settings.rateLimited ? source : null;
      const earlier = counted ? recent.from(counted, now) : [];
      // Counted for each address, or a stranger could use up a patient's share by typing her number.
      if (request.phone && earlier.filter(({ phone }) => phone === request.phone).length >= MOST_FOR_A_PHONE) {
        throw new TooManyRequestsError("Too many requests from one phone number");
      }
      const stored = addRequest(db, request, key, now, answerDeadline(request, site().editions.en.clinic, now));
      const burst = earlier.at(-1)?.burst ?? (earlier.length >= MOST_BEFORE_BURST ? stored.id : null);
      if (burst) addToBurst(db, [...earlier.filter((one) => !one.burst).map(({ id }) => id), stored.id], burst);
      if (counted) recent.add(counted, { id: stored.id, phone: request.phone, burst, at: now });
      queue({ ...stored, burst }, "request", false);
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
    async retry(which) {
      const count = await write(db, () => retryMessages(db, which, clock()));
      for (const lane of lanes) lane.retry();
      return count;
    },
    health,
    async stop() {
      const deadline = setTimeout(channels.close, STOP_WITHIN_MS);
      await Promise.all(lanes.map((lane) => lane.stop()));
      clearTimeout(deadline);
      channels.close();
    },
  };
}
