// A branch's day as columns. What is free comes from the rule in domain/diary.ts.
import { cardsOf } from "~/desk/cards/cards.server";
import type { DeskContext } from "~/desk/context.server";
import type { Appointment } from "~/domain/appointment";
import { branchName } from "~/domain/appointment-times";
import { type Diary, type DiaryDay, diaryDay, placeAll, spanOf, workingSpans } from "~/domain/diary";
import { overlaps, type Span } from "~/domain/hours";
import type { StoredRequest } from "~/domain/stored-request";
import { END_OF_DAY, type IsoDate } from "~/domain/time";
import { listAppointments } from "~/store/appointments";
import type { Column, Period } from "./diary-model";

type Booked = StoredRequest & { appointment: Appointment };

/** A column whose visits have not been made into cards, which the week's summary does without. */
export interface BareColumn extends Omit<Column, "visits"> {
  booked: Booked[];
}

/** A missed visit holds no time, but still shows. */
export function listVisits({ db }: DeskContext, first: IsoDate, last: IsoDate): Booked[] {
  return listAppointments(db, first, last, ["confirmed", "attended", "missed"]) as Booked[];
}

/** A visit at a branch that has since left the content still needs seeing. */
export function branchesOf({ clinic }: DeskContext, visits: Booked[]): string[] {
  return [...new Set([...clinic.branches.map(({ id }) => id), ...visits.map(({ appointment }) => appointment.branch)])];
}

function usualHours(day: DiaryDay, dentist: string | null): Span[] {
  const dentists = day.dentists.map((one) => ({ ...one, leave: [] }));
  return workingSpans({ ...day, dentists, opening: { ...day.opening, closed: [] } }, dentist);
}

function describeSpan(day: DiaryDay, dentist: string | null, hours: Span[], span: Span): Omit<Period, keyof Span> {
  if (!hours.some((one) => overlaps(one, span))) return { kind: "off", label: "" };
  const [placed] = placeAll(day, span.from, [{ treatments: [], minutes: span.to - span.from, dentist }]);
  const { off = [], clashes = [] } = placed ?? {};
  if (off.includes("closure")) return { kind: "leave", label: "Closed" };
  if (off.includes("leave")) return { kind: "leave", label: "On leave" };
  if (clashes.length === 0) return { kind: off.length === 0 ? "free" : "off", label: "" };
  const own = clashes.find((visit) => !dentist || visit.dentist === dentist);
  if (own?.branch === day.branch) return { kind: "booked", label: "" };
  return { kind: "blocked", label: own ? `At ${branchName(day.diary.schedule, own.branch)}` : "Full" };
}

/** The rule's answer can change only where something starts or ends, so it is asked once between each two. */
function periodsOf(day: DiaryDay, dentist: string | null, hours: Span[]): Period[] {
  const spans = [
    ...hours,
    ...day.opening.closed,
    ...day.dentists.flatMap((one) => [...(one.hours ?? []), ...one.leave]),
    ...day.visits.map((visit) => spanOf(visit, day.diary.schedule)),
  ];
  const edges = new Set([END_OF_DAY, ...spans.flatMap(({ from, to }) => [from, to])]);
  const periods: Period[] = [];
  for (const to of [...edges].filter((edge) => edge > 0 && edge <= END_OF_DAY).sort((a, b) => a - b)) {
    const last = periods.at(-1);
    const span = { from: last?.to ?? 0, to };
    const period = { ...span, ...describeSpan(day, dentist, hours, span) };
    if (last?.kind === period.kind && last.label === period.label) last.to = to;
    else periods.push(period);
  }
  return periods;
}

/** One for the visits that have no dentist, then one for every dentist, whether she is in or not. */
export function columnsOf(diary: Diary, visits: Booked[], branch: string, date: IsoDate): BareColumn[] {
  const day = diaryDay(diary, branch, date);
  const here = visits.filter(({ appointment }) => appointment.branch === branch && appointment.date === date);
  const dentistOf = ({ appointment }: Booked): string | null =>
    diary.dentists.find(({ id }) => id === appointment.dentist)?.id ?? null;
  const hasDentists = diary.dentists.length > 0;
  const isListed = diary.schedule.branches.some(({ id }) => id === branch);
  return [{ id: null, name: hasDentists ? "No dentist yet" : "" }, ...diary.dentists].map(({ id, name }) => {
    const hours = isListed && (id || !hasDentists) ? usualHours(day, id) : [];
    const booked = here.filter((visit) => dentistOf(visit) === id);
    const key = [date, branch, id].join(" ");
    return { key, branch, date, dentist: id, name, hours, periods: periodsOf(day, id, hours), booked };
  });
}

/** A whole branch always shows, and a dentist when she is due in or has visits. */
export function isShown({ name, hours, booked }: BareColumn): boolean {
  return !name || hours.length + booked.length > 0;
}

export function withCards(context: DeskContext, { booked, ...column }: BareColumn): Column {
  const cards = cardsOf(booked, context);
  const visits = booked.flatMap(({ appointment }, index) => {
    const card = cards[index];
    return card ? { ...spanOf(appointment, context.clinic), card } : [];
  });
  return { ...column, visits };
}
