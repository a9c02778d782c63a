// The one rule for what is free. The desk, the diary, the forms and the private page all ask it.
import type { AppointmentDetails, AppointmentTime } from "./appointment";
import { type BookedAppointment, closedReasons, type Opening, openingOn } from "./appointment-times";
import { WHOLE_DAY } from "./availability";
import type { Schedule, TreatmentLists } from "./clinic";
import { dayOfMonth, mergeSpans, overlaps, type Span, spansOn, subtractSpans, type WeeklyHours } from "./hours";
import type { IsoDate, Minutes } from "./time";
import { longListIds } from "./treatment-options";

export interface Dentist {
  id: string;
  name: string;
  /** Empty for every branch. Hours of null are the branch's own. */
  worksAt: { branch: string; hours: WeeklyHours | null }[];
  /** Ids on the long list. Empty for all. */
  treatments: string[];
}

/** What the content says of dentists, chairs and lengths. With none of it, a branch takes one visit at a time. */
export interface DiaryRules {
  dentists: Dentist[];
  /** By branch. */
  chairs: Record<string, number>;
  /** By each id on the long list. */
  lengths: Record<string, Minutes>;
}

export interface Leave {
  dentist: string;
  firstDay: IsoDate;
  lastDay: IsoDate;
  /** Null is the whole of each day. */
  hours: Span | null;
}

export interface Diary extends DiaryRules {
  schedule: Schedule;
  treatments: TreatmentLists;
  /** At every branch, on the days that will be asked about. */
  visits: BookedAppointment[];
  leave: Leave[];
}

/** What one person needs. */
export interface Wish {
  treatments: string[];
  /** Null is the treatments' usual length. */
  minutes: Minutes | null;
  /** Null is whoever is free. */
  dentist: string | null;
}

/** Why a time is not one at which that dentist, or that branch, works. */
export type OffReason = AppointmentDetails["despite"][number];

export interface Placed extends AppointmentTime {
  minutes: Minutes;
  /** Null when nobody is free, or the clinic names no dentists. */
  dentist: string | null;
  off: OffReason[];
  /** The visits that hold the dentist, or the last chair. */
  clashes: BookedAppointment[];
}

export interface DentistDay extends Dentist {
  /** Her own hours here. Null when she keeps the branch's. */
  hours: Span[] | null;
  leave: Span[];
}

/** One branch on one date, worked out once for many questions. */
export interface DiaryDay {
  diary: Diary;
  branch: string;
  date: IsoDate;
  opening: Opening;
  dentists: DentistDay[];
  /** At every branch, as a dentist cannot be at two. */
  visits: BookedAppointment[];
}

export function isStated({ dentists, chairs, lengths }: DiaryRules): boolean {
  return dentists.length + Object.keys(chairs).length + Object.keys(lengths).length > 0;
}

export function dentistDay({ leave }: Diary, dentist: Dentist, branch: string, date: IsoDate): DentistDay {
  const here = dentist.worksAt.filter((one) => one.branch === branch);
  const keepsBranchHours = dentist.worksAt.length === 0 || here.some(({ hours }) => !hours);
  const away = leave.filter((one) => one.dentist === dentist.id && one.firstDay <= date && date <= one.lastDay);
  return {
    ...dentist,
    hours: keepsBranchHours ? null : mergeSpans(here.flatMap(({ hours }) => spansOn(hours ?? [], dayOfMonth(date)))),
    leave: mergeSpans(away.map(({ hours }) => hours ?? WHOLE_DAY)),
  };
}

export function diaryDay(diary: Diary, branch: string, date: IsoDate): DiaryDay {
  const dentists = diary.dentists.map((dentist) => dentistDay(diary, dentist, branch, date));
  const visits = diary.visits.filter((visit) => visit.date === date);
  return { diary, branch, date, opening: openingOn(diary.schedule, branch, date), dentists, visits };
}

/** Treatments add up. One that stands for several on the long list, such as "Braces", takes the shortest. */
export function usualMinutes(
  { lengths, schedule, treatments: lists }: Omit<Diary, "visits" | "leave">,
  treatments: string[],
): Minutes {
  const stated = treatments.map((id) => Math.min(...longListIds(lists, id).flatMap((one) => lengths[one] ?? [])));
  const total = stated.filter(Number.isFinite).reduce((sum, minutes) => sum + minutes, 0);
  return stated.length > 0 && stated.every(Number.isFinite) ? total : Math.max(total, schedule.slotMinutes);
}

/** Those who do all of these treatments. If nobody does, anybody may be asked. */
export function dentistsFor<One extends Dentist>(dentists: One[], lists: TreatmentLists, treatments: string[]): One[] {
  const able = dentists.filter(
    (dentist) =>
      dentist.treatments.length === 0 ||
      treatments.every((id) => longListIds(lists, id).some((one) => dentist.treatments.includes(one))),
  );
  return able.length > 0 ? able : dentists;
}

export function spanOf(
  { time, minutes }: Pick<BookedAppointment, "time" | "minutes">,
  { slotMinutes }: Schedule,
): Span {
  return { from: time, to: time + (minutes ?? slotMinutes) };
}

export function absences({ hours, leave }: DentistDay, span: Span): OffReason[] {
  return [
    ...(hours && subtractSpans([span], hours).length > 0 ? (["dentist-hours"] as const) : []),
    ...(leave.some((one) => overlaps(one, span)) ? (["leave"] as const) : []),
  ];
}

function visitsDuring({ visits, diary }: DiaryDay, span: Span): BookedAppointment[] {
  return visits.filter((visit) => overlaps(spanOf(visit, diary.schedule), span));
}

/** The most of these that are under way at any one minute of the span. */
function mostAtOnce({ diary }: DiaryDay, visits: BookedAppointment[], { from }: Span): number {
  const spans = visits.map((visit) => spanOf(visit, diary.schedule));
  const starts = spans.map((one) => Math.max(one.from, from));
  return Math.max(0, ...starts.map((start) => spans.filter((one) => one.from <= start && start < one.to).length));
}

function branchReasons({ opening, diary }: DiaryDay, span: Span): OffReason[] {
  const reasons = closedReasons(opening, span);
  // Without lengths to go by, or where closing time is offered, a visit need only start in time.
  const mustEndInTime = isStated(diary) && !diary.schedule.offerClosingTime;
  const overruns = mustEndInTime && subtractSpans([span], opening.usual.spans).length > 0;
  return overruns && !reasons.includes("hours") ? ["hours", ...reasons] : reasons;
}

/** One person at one time: with whom, and what stands in the way. `previous` is tried first, to keep a family together. */
function place(day: DiaryDay, time: Minutes, wish: Wish, previous: string | null): Placed {
  const { diary, branch, date } = day;
  const minutes = wish.minutes ?? usualMinutes(diary, wish.treatments);
  const span = { from: time, to: time + minutes };
  const during = visitsDuring(day, span);
  const here = during.filter((visit) => visit.branch === branch);
  const isKnown = (id: string | null): boolean => day.dentists.some((one) => one.id === id);
  const visitsOf = ({ id }: Dentist): BookedAppointment[] => during.filter(({ dentist }) => dentist === id);
  const isPresent = (dentist: DentistDay): boolean => absences(dentist, span).length === 0;
  const free = day.dentists.filter((dentist) => isPresent(dentist) && visitsOf(dentist).length === 0);

  const chosen = day.dentists.find(({ id }) => id === wish.dentist);
  const able = chosen ? [chosen] : dentistsFor(day.dentists, diary.treatments, wish.treatments);
  const candidates = able.filter((one) => free.includes(one));
  const dentist = chosen ?? candidates.find(({ id }) => id === previous) ?? candidates[0];
  const blamed = dentist ? [dentist] : able.some(isPresent) ? able.filter(isPresent) : able;

  // A visit with no dentist yet will need one of those who are free.
  const undecided = here.filter((visit) => !isKnown(visit.dentist));
  const chairs = diary.chairs[branch] ?? (day.dentists.length > 0 ? Number.POSITIVE_INFINITY : 1);
  const clashes = new Set([
    ...blamed.filter((one) => chosen || isPresent(one)).flatMap(visitsOf),
    ...(day.dentists.length > 0 && mostAtOnce(day, undecided, span) >= free.length ? undecided : []),
    ...(mostAtOnce(day, here, span) >= chairs ? here : []),
  ]);
  const off = new Set([...branchReasons(day, span), ...blamed.flatMap((one) => absences(one, span))]);
  return { branch, date, time, minutes, dentist: dentist?.id ?? null, off: [...off], clashes: [...clashes] };
}

/** One person, or a family back to back. */
export function placeAll(day: DiaryDay, time: Minutes, wishes: Wish[]): Placed[] {
  const placed: Placed[] = [];
  for (const wish of wishes) {
    const last = placed.at(-1);
    placed.push(place(day, last ? last.time + last.minutes : time, wish, last?.dentist ?? null));
  }
  return placed;
}

export function isFree(day: DiaryDay, time: Minutes, wishes: Wish[]): boolean {
  return placeAll(day, time, wishes).every(({ off, clashes }) => off.length + clashes.length === 0);
}

/** When a dentist works here, booked or not. For null, when the branch is open. */
export function workingSpans({ opening, dentists }: DiaryDay, dentist: string | null): Span[] {
  const { hours, leave = [] } = dentists.find(({ id }) => id === dentist) ?? {};
  const away = hours ? subtractSpans([WHOLE_DAY], hours) : [];
  return subtractSpans(opening.usual.spans, [...opening.closed, ...leave, ...away]);
}
