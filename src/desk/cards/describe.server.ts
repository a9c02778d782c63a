// Stored facts in staff's words.
import { CHANNEL_NAMES } from "~/delivery/channels";
import type { DeskContext } from "~/desk/context.server";
import { counted, type DeliveryLine } from "~/desk/model";
import { branchName } from "~/domain/appointment-times";
import type { Action } from "~/domain/changes";
import type { MessageKind } from "~/domain/message";
import { type Instant, type IsoDate, MINUTE, momentAt } from "~/domain/time";
import type { HistoryEntry } from "~/store/history";
import type { OutboxMessage } from "~/store/outbox";

const ACTIONS: Record<Action, string> = {
  new: "Put back to new",
  "no-answer": "Called, no answer",
  confirmed: "Confirmed for",
  moved: "Moved to",
  rearranged: "Dentist or length changed for",
  restored: "Put back to confirmed",
  declined: "Declined",
  cancelled: "Cancelled",
  "cancelled-with-family": "Cancelled with the family",
  attended: "Attended",
  missed: "Missed the visit",
  answered: "Answered",
  note: "Note added",
  corrected: "Details corrected",
  "contact-corrected": "Details corrected",
  merged: "Merged with a duplicate",
  cleared: "Cleared as junk",
  kept: "Time kept as it is",
  seen: "Marked as dealt with",
  reminded: "Reminded",
  coming: "Said they are coming",
  "wants-earlier": "Would come earlier",
  "not-earlier": "No longer wants an earlier time",
  "recall-agreed": "Agreed to an e-mail when a check-up is due",
  "recall-stopped": "Stopped check-up e-mails",
  "sitting-planned": "Needs another sitting",
  "recall-planned": "Check-up due",
  "nothing-planned": "Nothing more is needed",
  contacted: "Contacted from the list to call",
  "calls-stopped": "Taken off the list to call",
  "calls-resumed": "Put back on the list to call",
  "patient-cancelled": "Cancelled online",
  "patient-asked-to-move": "Asked to move to",
};

const MESSAGES: Record<MessageKind, string> = {
  request: "Copy to the clinic",
  deadline: "Deadline alert to the clinic",
  "patient-cancelled": "Cancellation alert to the clinic",
  "patient-asked-to-move": "Move alert to the clinic",
  "move-deadline": "Deadline alert to the clinic",
  recall: "Check-up reminder to the patient",
  received: "Receipt to the patient",
  confirmed: "Confirmation to the patient",
  moved: "New time to the patient",
  kept: "Unchanged time to the patient",
  cancelled: "Cancellation to the patient",
  declined: "Refusal to the patient",
  reminder: "Reminder to the patient",
  "family-changed": "Change in the family to the patient",
};

/** The year is given only when it is not this one. */
export function dayText(date: IsoDate, { format, now }: DeskContext): string {
  return date.startsWith(momentAt(now).date.slice(0, 4)) ? format.day(date) : format.date(date);
}

export function momentText(at: Instant, context: DeskContext): string {
  const { date, minutes } = momentAt(at);
  return `${date === momentAt(context.now).date ? "today" : dayText(date, context)}, ${context.format.time(minutes)}`;
}

/** Rounded down, so that staff never think they have longer than they do. */
export function durationText(span: number): string {
  const minutes = Math.floor(span / MINUTE);
  if (minutes < 60) return `${minutes} min`;
  return minutes < 48 * 60 ? counted(Math.floor(minutes / 60), "hour") : counted(Math.floor(minutes / 1440), "day");
}

export function describeEntry({ action, branch, date, time }: HistoryEntry, context: DeskContext): string {
  const when = [date && dayText(date, context), time !== null && context.format.time(time)].filter(Boolean).join(", ");
  return [ACTIONS[action], when, branch && `at ${branchName(context.clinic, branch)}`].filter(Boolean).join(" ");
}

/** For someone whose change came second. */
export function describeConflict(entry: HistoryEntry, context: DeskContext): string {
  const news = `${entry.who ?? "The patient"} changed this request ${momentText(entry.at, context)}`;
  const what = describeEntry(entry, context) + (entry.note && `: “${entry.note}”`);
  return `Not saved: ${news} (${what}). Look again before you go on.`;
}

export function describeDelivery(message: OutboxMessage, context: DeskContext): DeliveryLine {
  const { id, kind, channel, state, problem, dueAt } = message;
  const waiting = dueAt > context.now ? `Planned for ${momentText(dueAt, context)}` : "Not sent yet";
  const states = {
    sent: "Sent",
    dropped: "Not sent",
    held: "Not sent: the branch is closed at that time. It goes if the time reopens.",
    failed: `${message.unanswered > 0 ? "May not have arrived" : "Not sent"}. ${problem}`,
    waiting: problem ? `Not sent yet; still trying. ${problem}` : waiting,
  };
  return {
    id,
    what: MESSAGES[kind] + (channel === "smtp" || channel === "push" ? "" : `, by ${CHANNEL_NAMES[channel]}`),
    state: states[state],
    hasProblem: state === "failed" || (state === "waiting" && problem !== null),
    givenUp: state === "failed",
  };
}

/** One who has since left the team goes by her id. */
export function dentistName({ server }: DeskContext, id: string | null): string {
  return server.site().byLanguage.en.team.find((one) => one.id === id)?.name ?? id ?? "";
}
