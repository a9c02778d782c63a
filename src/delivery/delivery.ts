import type { Logger } from "pino";
import type { Site } from "~/content/site";
import type { MessageKind } from "~/domain/message";
import type { PatientRequest } from "~/domain/request";
import type { StoredRequest } from "~/domain/stored-request";
import { type Clock, HOUR, MINUTE } from "~/domain/time";
import type { Database } from "~/store/database";
import { countFailed, countOverdue } from "~/store/outbox";
import { countFromPhone, saveRequest } from "~/store/requests";
import { write } from "~/store/write";
import { queueMessages } from "./queue";
import type { DeliverySettings } from "./settings";

const REQUESTS_AN_HOUR = 30;
const STUCK_AFTER: number = 15 * MINUTE;

export class TooManyRequestsError extends Error {}

export interface DeliveryParts {
  db: Database;
  settings: DeliverySettings;
  site: () => Site;
  clock: Clock;
  log: Logger;
}

export interface Health {
  ok: boolean;
  database: "ok" | "failing";
  /** Null when the database cannot be read. */
  outbox: { stuck: number; failed: number } | null;
}

export interface Delivery {
  /** Resolves once the request and its messages are on disk. */
  accept(request: PatientRequest): Promise<StoredRequest>;
  /**
   * Call inside write(), with the request as it stands after the change. "confirmed" and "moved"
   * bring the reminder with them. Does nothing where there is no mail server or no address.
   */
  queue(request: StoredRequest, kind: MessageKind): void;
  health(): Promise<Health>;
  /** Finishes the messages in hand. */
  stop(): Promise<void>;
}

export function startDelivery({ db, settings, clock }: DeliveryParts): Delivery {
  function queue(request: StoredRequest, kind: MessageKind): void {
    queueMessages(db, settings, request, kind, clock());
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
      const outbox = await write(db, () => ({
        stuck: countOverdue(db, clock() - STUCK_AFTER),
        failed: countFailed(db),
      }));
      return { ok: outbox.stuck === 0, database: "ok", outbox };
    } catch {
      return { ok: false, database: "failing", outbox: null };
    }
  }

  return { accept, queue, health, stop: () => write(db, () => {}) };
}
