// Where a booking would put each person, and what staff must be warned of. It changes nothing.

import type { Site } from "~/content/site";
import { type AppointmentTime, isSameTime, startOf } from "~/domain/appointment";
import { type Diary, type DiaryDay, diaryDay, type Placed, placeAll, spanOf, type Wish } from "~/domain/diary";
import { overlaps } from "~/domain/hours";
import type { PatientRequest } from "~/domain/request-fields";
import { isStored, type StoredRequest } from "~/domain/stored-request";
import { type Instant, type IsoDate, MINUTE, type Minutes } from "~/domain/time";
import { listBooked } from "~/store/appointments";
import type { Database } from "~/store/database";
import { listLeave } from "~/store/leave";
import { findKnown, patientOf } from "~/store/patients";
import { companionsOf } from "./companions";
import type { ActionContext } from "./context";

/** What staff chose besides the time. What is left out stays as it was booked, or asked for. */
export interface BookingChoices {
  /** Null is whoever is free. */
  dentist?: string | null;
  /** Null is the usual length. */
  minutes?: Minutes | null;
  /** The companions are booked too, straight after. */
  together?: boolean;
  /** The known patient that staff chose. Otherwise one with the same name and number, or a new one. */
  patientId?: number;
}

export type Booking = AppointmentTime & BookingChoices;

export interface Person extends Wish {
  name: string;
  /** Null until a first booking makes one. */
  request: StoredRequest | null;
  patientId?: number;
}

export type PlannedVisit = Person & Placed;

export function rulesOf({ byLanguage: { en } }: Site): Omit<Diary, "visits" | "leave"> {
  return { ...en.diary, schedule: en.clinic, treatments: en.treatments };
}

/** For the rule in domain/diary.ts, without the visits of `except`. */
export function diaryOf(
  { db, site }: Pick<ActionContext, "db" | "site">,
  first: IsoDate,
  last: IsoDate,
  except: string[] = [],
): Diary {
  const visits = listBooked(db, first, last).filter(({ id }) => !except.includes(id));
  return { ...rulesOf(site()), visits, leave: listLeave(db, first) };
}

/** The patient whom booking this request would be for, if she is known. */
export function knownPatientId(db: Database, request: PatientRequest): number | undefined {
  const own = isStored(request) ? patientOf(db, request) : null;
  return (own ?? (request.phone ? findKnown(db, request.name, request.phone) : null))?.id;
}

export function peopleFor(context: Pick<ActionContext, "db">, lead: PatientRequest, choices: BookingChoices): Person[] {
  const request = isStored(lead) ? lead : null;
  const booked = request?.appointment;
  const { dentist = booked ? booked.dentist : lead.dentist, minutes = booked?.minutes ?? null, together } = choices;
  const patientId = choices.patientId ?? knownPatientId(context.db, lead);
  const first = {
    name: lead.name,
    treatments: booked?.treatments ?? lead.treatments,
    minutes,
    dentist,
    request,
    patientId,
  };
  return [first, ...(together ? companionsOf(context, lead) : [])];
}

export function idsOf(people: Person[]): string[] {
  return people.flatMap(({ request }) => request?.id ?? []);
}

/** The diary's answer for each person, and the two warnings that depend on who and when. */
export function planOn(day: DiaryDay, time: Minutes, people: Person[], now: Instant): PlannedVisit[] {
  const { schedule } = day.diary;
  return placeAll(day, time, people).map((placed, index) => {
    const person = people[index] as Person;
    const off = [...placed.off];
    const isNewTime = !isSameTime(placed, person.request?.appointment ?? null);
    if (isNewTime && startOf(placed) + placed.minutes * MINUTE <= now) off.push("past");
    const hers = day.visits.filter(({ patientId }) => patientId === person.patientId);
    if (hers.some((visit) => overlaps(spanOf(visit, schedule), spanOf(placed, schedule)))) off.push("own-visit");
    return { ...person, ...placed, off };
  });
}

export function planBooking(context: ActionContext, lead: PatientRequest, booking: Booking): PlannedVisit[] {
  const { branch, date, time } = booking;
  const people = peopleFor(context, lead, booking);
  return planOn(diaryDay(diaryOf(context, date, date, idsOf(people)), branch, date), time, people, context.clock());
}

/** Names one warning. A form posts those that it showed, so only one that staff have not seen stops a booking. */
export function offKey(reason: string, { branch, date, time, minutes, dentist }: Placed): string {
  return [reason, branch, date, time, minutes, dentist].join(" ");
}

export function hasUnseenWarning(plan: Placed[], seen: string[]): boolean {
  const keys = plan.flatMap((one) => [
    ...one.clashes.map(({ id }) => id),
    ...one.off.map((reason) => offKey(reason, one)),
  ]);
  return keys.some((key) => !seen.includes(key));
}
