import { startOf } from "~/domain/appointment";
import type { MessageKind } from "~/domain/message";
import type { StoredRequest } from "~/domain/stored-request";
import { isUnanswered } from "~/domain/stored-request";
import type { Instant } from "~/domain/time";

/** True when events have overtaken a message that was queued at this revision, so that it would now mislead. */
export function isStale(kind: MessageKind, revision: number, request: StoredRequest, now: Instant): boolean {
  const { status, appointment } = request;
  const isCurrent = revision === request.revision;
  // Staff hear of a burst once.
  if (request.burst) return kind !== "request" || request.burst !== request.id;
  switch (kind) {
    // A recall is taken out of the outbox once it no longer holds.
    case "recall":
    case "request":
      return false;
    case "move-deadline":
      // A new request has a deadline of its own.
      return !isCurrent || request.flag !== "asks-to-move" || status === "new";
    case "received":
      return !isUnanswered(request);
    case "deadline":
      return status !== "new";
    case "confirmed":
    case "moved":
    case "kept":
    case "reminder":
      return !isCurrent || status !== "confirmed" || !appointment || startOf(appointment) <= now;
    case "cancelled":
    case "patient-cancelled":
      return !isCurrent || status !== "cancelled";
    case "declined":
      return !isCurrent || status !== "declined";
    case "family-changed":
    case "patient-asked-to-move":
      return !isCurrent;
  }
}
