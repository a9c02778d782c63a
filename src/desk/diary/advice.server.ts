// What the diary says of a booking that staff are about to make.
import {
  type Booking,
  type BookingChoices,
  diaryOf,
  idsOf,
  offKey,
  type Person,
  peopleFor,
  planOn,
} from "~/actions/plan-booking";
import { dentistName } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import type { BookingAdvice, DentistOption, Verdict } from "~/desk/model";
import type { Answers } from "~/domain/answers";
import { timeOf } from "~/domain/appointment";
import { branchDay, branchName, readAppointmentTime, timeValue, VISIT_MINUTES } from "~/domain/appointment-times";
import { onlyBranch } from "~/domain/clinic";
import {
  type DiaryDay,
  diaryDay,
  isOff,
  isStated,
  type OffReason,
  type Placed,
  spanOf,
  usualMinutes,
} from "~/domain/diary";
import type { FieldValues } from "~/domain/field-values";
import { DAYS_SEARCHED, likelyStarts, nearestFree } from "~/domain/free-times";
import { overlaps } from "~/domain/hours";
import { dateOrNull, latinDigits, parseTime } from "~/domain/parse";
import type { PatientRequest } from "~/domain/request-fields";
import { addDays, momentAt } from "~/domain/time";
import type { BookingProps } from "./appointment-fields";

/** Visits this near to a chosen time are shown beside it. */
const NEARBY_MINUTES = 60;
/** Suggestions for an evening are the nearest to this. It lies inside the evening, so that they do too. */
const EVENING = 17 * 60;

export function dentistOptions({ server }: DeskContext): DentistOption[] {
  return server.site().byLanguage.en.diary.dentists.map(({ id, name }) => ({ id, name }));
}

function minutesIn(typed: string): number | null {
  const minutes = Number(latinDigits(typed));
  return Number.isInteger(minutes) && minutes >= VISIT_MINUTES.least && minutes <= VISIT_MINUTES.most ? minutes : null;
}

/** A form that has no such field leaves that choice as it is. */
function choicesIn(context: DeskContext, { dentist, minutes, together, patient }: FieldValues): BookingChoices {
  return {
    ...(dentist && { dentist: dentistOptions(context).find(({ id }) => id === dentist[0])?.id ?? null }),
    ...(minutes && { minutes: minutesIn(minutes[0] ?? "") }),
    together: together?.includes("yes"),
    patientId: Number(patient?.[0]) || undefined,
  };
}

export function readBooking(context: DeskContext, answers: Answers): Booking | null {
  const time = readAppointmentTime(answers, context);
  const choices = choicesIn(context, context.values);
  if (answers.line("dentist") && !choices.dentist) answers.refuse("dentist", "That dentist is no longer in the diary.");
  if (answers.line("minutes") && !choices.minutes)
    answers.refuse("minutes", `Choose ${VISIT_MINUTES.least} to ${VISIT_MINUTES.most} minutes.`);
  return time && { ...time, ...choices };
}

function offText(context: DeskContext, day: DiaryDay, reason: OffReason, { branch, date, dentist }: Placed): string {
  const { clinic, format } = context;
  const place = branchName(clinic, branch);
  const who = dentistName(context, dentist);
  const { spans } = branchDay(clinic, branch, date);
  const hours = day.dentists.find(({ id }) => id === dentist)?.hours ?? [];
  if (reason === "past") return "That time has passed.";
  if (reason === "own-visit") return "This patient has another visit then.";
  if (reason === "treatment") return `${who} is not listed for this treatment.`;
  if (reason === "leave") return who ? `${who} is on leave then.` : "A dentist who could do it is on leave then.";
  if (reason === "dentist-hours" && !who) return "No dentist who does this is here then.";
  if (reason === "dentist-hours")
    return hours.length > 0
      ? `${who} is at ${place} ${format.spans(hours)} that day.`
      : `${who} is not at ${place} that day.`;
  if (spans.length === 0) return `${place} is closed on ${format.day(date)}.`;
  return `On ${format.day(date)}, ${place} is open ${format.spans(spans)}.${reason === "closure" ? " A visit then would run into a closure." : ""}`;
}

export function verdictOn(context: DeskContext, day: DiaryDay, time: number, people: Person[]): Verdict {
  const { format, clinic } = context;
  const placed = planOn(day, time, people, context.now);
  const clashes = [...new Set(placed.flatMap((one) => one.clashes))];
  const around = {
    from: time - NEARBY_MINUTES,
    to: Math.max(...placed.map((one) => one.time + one.minutes)) + NEARBY_MINUTES,
  };
  const isNear = (visit: (typeof clashes)[number]): boolean =>
    visit.branch === day.branch &&
    overlaps(spanOf(visit, clinic), around) &&
    (!visit.dentist || placed.some(({ dentist }) => dentist === visit.dentist));
  const lineOf = (one: Placed, index: number): string =>
    [
      people.length > 1 && `${people[index]?.name || `Person ${index + 1}`}, ${format.time(one.time)}`,
      `${one.minutes} minutes`,
      one.dentist && `with ${dentistName(context, one.dentist)}`,
    ]
      .filter(Boolean)
      .join(", ");
  return {
    appointment: timeOf({ ...day, time }),
    lines: people.length > 1 || isStated(day.diary) ? placed.map(lineOf) : [],
    warnings: placed.flatMap((one) =>
      one.off.map((reason) => ({ key: offKey(reason, one), text: offText(context, day, reason, one) })),
    ),
    nearby: day.visits
      .filter((visit) => clashes.includes(visit) || isNear(visit))
      .map((visit) => ({
        id: visit.id,
        time: visit.time,
        name: [
          visit.name,
          dentistName(context, visit.dentist),
          visit.branch !== day.branch && branchName(clinic, visit.branch),
        ]
          .filter(Boolean)
          .join(" · "),
        isClash: clashes.includes(visit),
      })),
  };
}

/** For a booking form that holds these values, however much of it is filled in. */
export function adviceFor(context: DeskContext, request: PatientRequest, values: FieldValues): BookingAdvice {
  const { server, clinic, now } = context;
  const today = momentAt(now).date;
  const people = peopleFor(server, request, choicesIn(context, values));
  const branch = (onlyBranch(clinic) ?? clinic.branches.find(({ id }) => id === values.branch?.[0]))?.id;
  const date = dateOrNull(values.date?.[0] ?? "");
  const time = parseTime(values.time?.[0] ?? "");
  const first = date && date > today && date.startsWith("2") ? date : today;
  const diary = diaryOf(server, first, first, idsOf(people));
  const day = branch && date === first ? diaryDay(diary, branch, date) : null;
  const verdict = day && time !== null ? verdictOn(context, day, time, people) : null;

  const isSettled = verdict && verdict.warnings.length === 0 && !verdict.nearby.some(({ isClash }) => isClash);
  const wanted = {
    branches: branch ? [branch] : clinic.branches.map(({ id }) => id),
    date: first,
    time: time ?? (request.window === "evening" ? EVENING : 0),
  };
  return {
    verdict,
    times: (day ? likelyStarts(day) : []).flatMap((start) => {
      const placed = day ? planOn(day, start, people, now) : [];
      const booked = new Set(placed.flatMap(({ clashes }) => clashes)).size;
      return placed.some(isOff) ? [] : [{ time: start, booked }];
    }),
    suggestions: isSettled
      ? []
      : nearestFree(diaryOf(server, first, addDays(first, DAYS_SEARCHED), idsOf(people)), wanted, people, now),
    usualMinutes: usualMinutes(diary, people[0]?.treatments ?? []),
  };
}

export function bookingProps(context: DeskContext, request: PatientRequest, values: FieldValues): BookingProps {
  const hasLengths = isStated(context.server.site().byLanguage.en.diary);
  return { advice: adviceFor(context, request, values), dentists: dentistOptions(context), hasLengths };
}

/** Fills in the nearest free time, if the diary can tell, and the values name none that is free. */
export function withFreeTime(context: DeskContext, request: PatientRequest, values: FieldValues): FieldValues {
  if (!isStated(context.server.site().byLanguage.en.diary)) return values;
  const [nearest] = adviceFor(context, request, values).suggestions;
  return nearest
    ? { ...values, branch: [nearest.branch], date: [nearest.date], time: [timeValue(nearest.time)] }
    : values;
}
