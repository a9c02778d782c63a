// The one rule for what is free. The desk, the diary, the forms and the private page all ask it.
import type { AppointmentDetails, AppointmentTime } from "./appointment";
import { type BookedAppointment, closedReasons, type Opening, openingOn } from "./appointment-times";
import { WHOLE_DAY } from "./availability";
import type { Schedule, TreatmentLists } from "./clinic";
import { dayOfMonth, mergeSpans, overlaps, type Span, spansOn, subtractSpans, type WeeklyHours } from "./hours";
import { addDays, END_OF_DAY, type IsoDate, type Minutes } from "./time";
import { longListIds } from "./treatment-options";
import { type UndecidedVisit, visitsNeeding } from "./undecided-visits";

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
  /** Tried first, where anyone will do. */
  usualDentist?: string | null;
}

/** What staff are warned of, besides a clash. */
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
  undecided: UndecidedVisit[];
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

/** If all who could do it are busy, it still counts on them. */
function undecidedVisit(diary: Diary, visit: BookedAppointment, visits: BookedAppointment[]): UndecidedVisit {
  const span = spanOf(visit, diary.schedule);
  const present = dentistsFor(diary.dentists, diary.treatments, visit.treatments)
    .filter((one) => absences(dentistDay(diary, one, visit.branch, visit.date), span).length === 0)
    .map(({ id }) => id);
  const during = visits.filter((other) => overlaps(spanOf(other, diary.schedule), span));
  const free = present.filter((id) => !during.some(({ dentist }) => dentist === id));
  return { ...span, visit, dentists: free.length > 0 ? free : present };
}

export function diaryDay(diary: Diary, branch: string, date: IsoDate): DiaryDay {
  const dentists = diary.dentists.map((dentist) => dentistDay(diary, dentist, branch, date));
  const visits = diary.visits.filter((visit) => visit.date === date);
  const undecided = (dentists.length > 0 ? visits : [])
    .filter((visit) => !dentists.some(({ id }) => id === visit.dentist))
    .map((visit) => undecidedVisit(diary, visit, visits));
  return { diary, branch, date, opening: openingOn(diary.schedule, branch, date), dentists, visits, undecided };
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
  // Offering closing time keeps the branch open for one more slot.
  const extra = diary.schedule.offerClosingTime ? diary.schedule.slotMinutes : 0;
  const open = mergeSpans(opening.usual.spans.map(({ from, to }) => ({ from, to: to + extra })));
  // Without lengths to go by, a visit need only start in time.
  const overruns = isStated(diary) && subtractSpans([span], open).length > 0;
  return overruns && !reasons.includes("hours") ? ["hours", ...reasons] : reasons;
}

/** One person at one time: with whom, and what stands in the way. `previous` is tried first, to keep a family together. */
function place(day: DiaryDay, time: Minutes, wish: Wish, previous: string | null): Placed {
  const { diary, branch, date } = day;
  const minutes = wish.minutes ?? usualMinutes(diary, wish.treatments);
  const span = { from: time, to: time + minutes };
  const during = visitsDuring(day, span);
  const here = during.filter((visit) => visit.branch === branch);
  const visitsOf = ({ id }: Dentist): BookedAppointment[] => during.filter(({ dentist }) => dentist === id);
  const countingOn = ({ id }: Dentist): BookedAppointment[] => visitsNeeding(day.undecided, id, span);
  const isPresent = (dentist: DentistDay): boolean => absences(dentist, span).length === 0;

  const chosen = day.dentists.find(({ id }) => id === wish.dentist);
  const able = dentistsFor(day.dentists, diary.treatments, wish.treatments);
  const unbooked = able.filter((one) => isPresent(one) && visitsOf(one).length === 0);
  const spare = unbooked.filter((one) => countingOn(one).length === 0);
  const usual = [wish.usualDentist, previous].flatMap((one) => spare.filter(({ id }) => id === one));
  const dentist = chosen ?? usual[0] ?? spare[0] ?? unbooked[0];
  const blamed = dentist ? [dentist] : able.some(isPresent) ? able.filter(isPresent) : able;

  const chairs = diary.chairs[branch] ?? (day.dentists.length > 0 ? Number.POSITIVE_INFINITY : 1);
  const clashes = new Set([
    ...blamed.filter((one) => chosen || isPresent(one)).flatMap(visitsOf),
    ...(dentist ? countingOn(dentist) : []),
    ...(mostAtOnce(day, here, span) >= chairs ? here : []),
  ]);
  const off = new Set([...branchReasons(day, span), ...blamed.flatMap((one) => absences(one, span))]);
  if (chosen && !able.includes(chosen)) off.add("treatment");
  return { branch, date, time, minutes, dentist: dentist?.id ?? null, off: [...off], clashes: [...clashes] };
}

/** One person, or a family back to back. */
export function placeAll(day: DiaryDay, time: Minutes, wishes: Wish[]): Placed[] {
  const placed: Placed[] = [];
  for (const wish of wishes) {
    const last = placed.at(-1);
    const [date, start] = last ? [last.date, last.time + last.minutes] : [day.date, time];
    const ownDate = start < END_OF_DAY ? date : addDays(date, 1);
    const ownDay = ownDate === day.date ? day : diaryDay(day.diary, day.branch, ownDate);
    placed.push(place(ownDay, start % END_OF_DAY, wish, last?.dentist ?? null));
  }
  return placed;
}

/** A dentist who does not do the treatment is wrong at every time, so it does not count against this one. */
export function isOff({ off }: Placed): boolean {
  return off.some((reason) => reason !== "treatment");
}

export function isFree(day: DiaryDay, time: Minutes, wishes: Wish[]): boolean {
  return placeAll(day, time, wishes).every((one) => !isOff(one) && one.clashes.length === 0);
}

/** When a dentist works here, booked or not. For null, when the branch is open. */
export function workingSpans({ opening, dentists }: DiaryDay, dentist: string | null): Span[] {
  const { hours, leave = [] } = dentists.find(({ id }) => id === dentist) ?? {};
  const away = hours ? subtractSpans([WHOLE_DAY], hours) : [];
  return subtractSpans(opening.usual.spans, [...opening.closed, ...leave, ...away]);
}
