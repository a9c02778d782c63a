// When a patient is due a call, and when she no longer is.
import type { Appointment } from "./appointment";
import { addDays, addMonths, type Instant, type IsoDate, momentAt } from "./time";

/** In the order of the list to call. */
export const CALL_REASONS = ["earlier", "no-show", "sitting", "recall"] as const;
export type CallReason = (typeof CALL_REASONS)[number];
/** "nothing" records that staff have said so. */
export type FollowUpReason = CallReason | "nothing";

export const MOST_TRIES = 3;
export const RECALL_MONTHS = { usual: 6, most: 24 } as const;
/** A no-show that nobody has tried is recent for this long. */
export const NO_SHOW_DAYS = 30;
/** A visit this soon before a check-up is due takes its place. An earlier one, as for a toothache, does not. */
const EARLY_CHECK_UP_DAYS = 30;
const DAYS_BETWEEN_TRIES: Record<CallReason, number> = { earlier: 2, "no-show": 7, sitting: 7, recall: 14 };

export interface FollowUp {
  id: number;
  appointmentId: number;
  reason: FollowUpReason;
  /** The day on which it first shows. */
  dueOn: IsoDate;
  tries: number;
  triedAt: Instant | null;
  /** When staff took it off the list for good. */
  stoppedAt: Instant | null;
}

export type Visit = Pick<Appointment, "id" | "status" | "date" | "time">;

export function firstDue(reason: FollowUpReason, visitDay: IsoDate, months: number = RECALL_MONTHS.usual): IsoDate {
  if (reason === "recall") return addMonths(visitDay, months);
  // She may book the next sitting on her way out.
  return reason === "sitting" ? addDays(visitDay, 1) : visitDay;
}

/** The day from which it shows, or shows again after a try. */
export function nextCallDay({ reason, dueOn, triedAt }: FollowUp): IsoDate {
  return triedAt === null || reason === "nothing" ? dueOn : addDays(momentAt(triedAt).date, DAYS_BETWEEN_TRIES[reason]);
}

export function daysBetweenTries(reason: CallReason): number {
  return DAYS_BETWEEN_TRIES[reason];
}

function isAfter(one: Visit, other: Visit): boolean {
  return (one.date.localeCompare(other.date) || one.time - other.time || one.id - other.id) > 0;
}

/**
 * Whether a later visit has taken its place. `visits` and `all` are the patient's. One that is cancelled does not,
 * so she returns to the list. One that is missed does, as it has its own follow-up.
 */
export function isOvertaken(followUp: FollowUp, visits: Visit[], all: FollowUp[]): boolean {
  const own = visits.find(({ id }) => id === followUp.appointmentId);
  if (!own || followUp.reason === "earlier") return false;
  const later = visits.filter((visit) => visit.status !== "cancelled" && isAfter(visit, own));
  if (followUp.reason !== "recall") return later.length > 0;
  const hasRecall = ({ id }: Visit): boolean => all.some((one) => one.appointmentId === id && one.reason === "recall");
  return later.some((visit) => visit.date >= addDays(followUp.dueOn, -EARLY_CHECK_UP_DAYS) || hasRecall(visit));
}

/** Whether a call is due, or will be. */
export function isOpen(followUp: FollowUp, visits: Visit[], all: FollowUp[]): boolean {
  const { reason, tries, stoppedAt } = followUp;
  return reason !== "nothing" && stoppedAt === null && tries < MOST_TRIES && !isOvertaken(followUp, visits, all);
}
