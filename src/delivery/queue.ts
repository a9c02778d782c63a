import { isForPatient, type MessageKind } from "~/domain/message";
import type { StoredRequest } from "~/domain/stored-request";
import { DAY, type Instant } from "~/domain/time";
import type { Database } from "~/store/database";
import { addMessages, countToMailbox, PRIORITY } from "~/store/outbox";
import type { DeliverySettings } from "./context";
import { planMessages } from "./plan";
import { isStale } from "./stale";

// Enough for a family that books together; too few to flood a stranger.
const MAILS_A_DAY = 6;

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
  byStaff: boolean,
  now: Instant,
): void {
  const { id: requestId, revision, email, appointment, urgent, suspectedSpam } = request;
  // Until staff have acted on it, the address may be a stranger's.
  const limited = email && !byStaff && !appointment ? mailboxOf(email) : null;
  const forStaff = urgent && !suspectedSpam ? PRIORITY.urgent : PRIORITY.staff;
  // The copy looks up the saved settings once, and not for each message.
  const messages = planMessages(kinds, request, { ...settings }, now)
    .filter(({ kind }) => !isStale(kind, revision, request, now))
    .map((message) => ({
      ...message,
      requestId,
      appointmentId: appointment?.id,
      revision,
      ...(isForPatient(message.kind)
        ? { mailbox: limited, priority: PRIORITY.patient }
        : { mailbox: null, priority: forStaff }),
    }))
    .filter(({ mailbox }) => mailbox === null || countToMailbox(db, mailbox, now - DAY) < MAILS_A_DAY);
  addMessages(db, messages);
}
