// Which messages an event calls for, by which channel, and when.
import { type Channel, isForPatient, type MessageKind } from "~/domain/message";
import type { StoredRequest } from "~/domain/stored-request";
import { addDays, HOUR, type Instant, instantAt, type Minutes } from "~/domain/time";
import { anyProvider, ownProvider, patientTemplateFor } from "~/providers/routing";
import type { DeliverySettings } from "./context";

const REMINDER_TIME: Minutes = 10 * 60;
const DEADLINE_WARNING: number = 4 * HOUR;

const FOLLOWED_BY: Partial<Record<MessageKind, MessageKind[]>> = {
  request: ["received", "deadline"],
  confirmed: ["reminder"],
  moved: ["reminder"],
};

/** An event's own message, and those that follow from it. */
export function kindsAfter(event: MessageKind): MessageKind[] {
  return [event, ...(FOLLOWED_BY[event] ?? [])];
}

export function channelsFor(kind: MessageKind, request: StoredRequest, settings: DeliverySettings): Channel[] {
  if (isForPatient(kind) && !request.email) return [];
  if (request.suspectedSpam && (kind === "received" || kind === "deadline")) return [];
  const smtp: Channel[] = settings.smtp ? ["smtp"] : [];
  if (kind === "request") {
    const provider = (settings.smtp ? ownProvider : anyProvider)(request.form, settings);
    return provider ? [...smtp, provider] : smtp;
  }
  return kind === "received" && !settings.smtp && patientTemplateFor(request, settings) ? ["emailjs"] : smtp;
}

/** Null when its moment has passed. */
function dueAt(kind: MessageKind, { createdAt, answerBy, appointment }: StoredRequest, now: Instant): Instant | null {
  if (kind === "deadline") return answerBy - Math.min(DEADLINE_WARNING, Math.round((answerBy - createdAt) / 2));
  if (kind !== "reminder") return now;
  const dayBefore = appointment && instantAt(addDays(appointment.date, -1), REMINDER_TIME);
  return dayBefore !== null && dayBefore > now ? dayBefore : null;
}

export interface PlannedMessage {
  kind: MessageKind;
  channel: Channel;
  dueAt: Instant;
}

export function planMessages(
  kinds: MessageKind[],
  request: StoredRequest,
  settings: DeliverySettings,
  now: Instant,
): PlannedMessage[] {
  return kinds.flatMap((kind) => {
    const due = dueAt(kind, request, now);
    return due === null ? [] : channelsFor(kind, request, settings).map((channel) => ({ kind, channel, dueAt: due }));
  });
}
