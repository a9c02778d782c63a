// Which messages an event calls for, by which channel, and when.
import { type Channel, isForPatient, type MessageKind } from "~/domain/message";
import type { StoredRequest } from "~/domain/stored-request";
import { addDays, HOUR, type Instant, instantAt, type Minutes } from "~/domain/time";
import { anyProvider, ownProvider, patientTemplateFor } from "~/providers/routing";
import type { DeliverySettings } from "./context";

export const REMINDER_TIME: Minutes = 10 * 60;
const DEADLINE_WARNING: number = 4 * HOUR;

const FOLLOWED_BY: Partial<Record<MessageKind, MessageKind[]>> = {
  request: ["received", "deadline"],
  confirmed: ["reminder"],
  moved: ["reminder"],
  "patient-asked-to-move": ["move-deadline"],
};

/** An event's own message, and those that follow from it. */
export function kindsAfter(event: MessageKind): MessageKind[] {
  return [event, ...(FOLLOWED_BY[event] ?? [])];
}

export function channelsFor(kind: MessageKind, request: StoredRequest, settings: DeliverySettings): Channel[] {
  if (isForPatient(kind) && !request.email) return [];
  if (request.suspectedSpam && (kind === "received" || kind === "deadline")) return [];
  const push: Channel[] = settings.hasDevices && !isForPatient(kind) ? ["push"] : [];
  return kind === "move-deadline" ? push : [...mailChannelsFor(kind, request, settings), ...push];
}

function mailChannelsFor(kind: MessageKind, request: StoredRequest, settings: DeliverySettings): Channel[] {
  const smtp: Channel[] = settings.smtp ? ["smtp"] : [];
  if (kind === "request") {
    const provider = (settings.smtp ? ownProvider : anyProvider)(request.form, settings);
    return provider ? [...smtp, provider] : smtp;
  }
  return kind === "received" && !settings.smtp && patientTemplateFor(request, settings) ? ["emailjs"] : smtp;
}

/** Null when its moment has passed. */
function dueAt(kind: MessageKind, { createdAt, answerBy, appointment }: StoredRequest, now: Instant): Instant | null {
  const warning = (since: Instant): Instant =>
    answerBy - Math.min(DEADLINE_WARNING, Math.round((answerBy - since) / 2));
  if (kind === "deadline") return warning(createdAt);
  if (kind === "move-deadline") return warning(now);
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
