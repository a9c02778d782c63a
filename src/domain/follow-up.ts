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
export const NO_SHOW_DAYS = 30;
/** A visit this near to a follow-up's day may take its place. */
const NEAR_DAYS = 30;
/** Relatives' check-ups that fall due within this many days are one call. */
export const FAMILY_DAYS = 14;
const DAYS_BETWEEN_TRIES: Record<CallReason, number> = { earlier: 2, "no-show": 7, sitting: 7, recall: 14 };

export interface FollowUp {
  id: number;
  appointmentId: number;
  reason: FollowUpReason;
  /** The day on which it first shows. */
  dueOn: IsoDate;
  /** The patient's newest appointment when this was made. */
  lastBookedId: number;
  tries: number;
  triedAt: Instant | null;
  /** When staff took it off the list for good. */
  stoppedAt: Instant | null;
}

export type Visit = Pick<Appointment, "id" | "status" | "date" | "time" | "treatments">;

export function isCheckUp(treatment: string): boolean {
  return /check-?up/.test(treatment);
}

function sharesTreatment(one: Visit, other: Visit): boolean {
  return one.treatments.some((id) => other.treatments.includes(id));
}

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
  const { reason, dueOn, lastBookedId } = followUp;
  if (reason !== "recall") {
    // A visit for something else, booked long ago and far ahead, does not make up for it.
    return later.some(
      (one) => one.id > lastBookedId || one.date <= addDays(dueOn, NEAR_DAYS) || sharesTreatment(one, own),
    );
  }
  // A visit for a toothache before the day leaves the check-up standing.
  const isEarly = (one: Visit): boolean => one.date >= addDays(dueOn, -NEAR_DAYS) && one.treatments.some(isCheckUp);
  const hasRecall = ({ id }: Visit): boolean => all.some((one) => one.appointmentId === id && one.reason === "recall");
  return later.some((one) => one.date >= dueOn || isEarly(one) || hasRecall(one));
}

/** Her last visit, if more of its treatment is booked. Should that be cancelled, the treatment is unfinished. */
export function continuedVisit(visits: Visit[]): Visit | undefined {
  const attended = visits.filter(({ status }) => status === "attended");
  const last = attended.find((one) => !attended.some((other) => isAfter(other, one)));
  const continues = (one: Visit, from: Visit): boolean =>
    one.status === "confirmed" && isAfter(one, from) && sharesTreatment(one, from) && !one.treatments.every(isCheckUp);
  return last && visits.some((one) => continues(one, last)) ? last : undefined;
}

/** A no-show is listed for a month, or for two once somebody has tried. */
export function hasLapsed({ reason, dueOn, triedAt }: FollowUp, today: IsoDate): boolean {
  return reason === "no-show" && today > addDays(dueOn, NO_SHOW_DAYS * (triedAt === null ? 1 : 2));
}

/** Whether a call is due, or will be. */
export function isOpen(followUp: FollowUp, visits: Visit[], all: FollowUp[]): boolean {
  const { reason, tries, stoppedAt } = followUp;
  return reason !== "nothing" && stoppedAt === null && tries < MOST_TRIES && !isOvertaken(followUp, visits, all);
}
