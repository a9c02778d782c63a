import type { MessageKind } from "~/domain/message";
import type { StoredRequest } from "~/domain/stored-request";
import { DAY, type Instant } from "~/domain/time";
import type { Database } from "~/store/database";
import { addMessages, countToMailbox } from "~/store/outbox";
import { planMessages } from "./plan";
import type { DeliverySettings } from "./settings";

// Enough for a family that books together; too few to flood a stranger.
const RECEIPTS_A_DAY = 6;

/** "A.B+x@gmail.com" and "ab@googlemail.com" reach one person, so they share one limit. */
function mailboxOf(email: string): string {
  return email
    .toLowerCase()
    .replace(/\+[^@]*|\.(?=[^@]*@)/g, "")
    .replace(/@googlemail\.com$/, "@gmail.com");
}

/** Call inside write(), with the request as it stands after the event. */
export function queueMessages(
  db: Database,
  settings: DeliverySettings,
  request: StoredRequest,
  kinds: MessageKind[],
  now: Instant,
): void {
  const messages = planMessages(kinds, request, settings, now)
    .map((message) => ({
      ...message,
      requestId: request.id,
      revision: request.revision,
      mailbox: message.kind === "received" && request.email ? mailboxOf(request.email) : null,
    }))
    .filter(({ mailbox }) => mailbox === null || countToMailbox(db, mailbox, now - DAY) < RECEIPTS_A_DAY);
  addMessages(db, messages);
}
