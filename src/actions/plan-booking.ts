// Where a booking would put each person, and what staff must be warned of. It changes nothing.

import type { Site } from "~/content/site";
import { type AppointmentDetails, type AppointmentTime, startOf } from "~/domain/appointment";
import { absences, type Diary, dentistDay, diaryDay, type Placed, placeAll, spanOf, type Wish } from "~/domain/diary";
import type { PatientRequest } from "~/domain/request-fields";
import type { StoredRequest } from "~/domain/stored-request";
import { type Instant, type IsoDate, type Minutes, momentAt } from "~/domain/time";
import { listAppointmentsToMove, listBooked, listComingWithDentist } from "~/store/appointments";
import type { Database } from "~/store/database";
import { listLeave } from "~/store/leave";
import { findRequest, listParty } from "~/store/requests";
import type { ActionContext } from "./context";

/** What staff chose besides the time. What is left out stays as it was booked, or asked for. */
export interface BookingChoices {
  /** Null is whoever is free. */
  dentist?: string | null;
  /** Null is the usual length. */
  minutes?: Minutes | null;
  /** The companions are booked too, straight after. */
  together?: boolean;
}

export type Booking = AppointmentTime & BookingChoices;

export interface Person extends Wish {
  name: string;
  /** Null until a first booking makes one. */
  request: StoredRequest | null;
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

function isStored(request: PatientRequest): request is StoredRequest {
  return "id" in request;
}

/** Those whose visits follow this request's when it is booked, moved or called off. */
export function companionsOf({ db }: Pick<ActionContext, "db">, lead: PatientRequest): Person[] {
  const party = isStored(lead) ? listParty(db, lead.id) : [];
  if (party.length === 0)
    return lead.companions.map((one) => ({ ...one, minutes: null, dentist: null, request: null }));
  const { status, appointment } = lead as StoredRequest;
  const follows = (one: StoredRequest): boolean =>
    status === "confirmed"
      ? one.status === "confirmed" && one.appointment?.date === appointment?.date
      : !["attended", "missed"].includes(one.status);
  return party.filter(follows).map((request) => ({
    name: request.name,
    treatments: request.treatments,
    minutes: request.appointment?.minutes ?? null,
    dentist: null,
    request,
  }));
}

export function peopleFor(context: Pick<ActionContext, "db">, lead: PatientRequest, choices: BookingChoices): Person[] {
  const request = isStored(lead) ? lead : null;
  const booked = request?.appointment;
  const { dentist = booked ? booked.dentist : lead.dentist, minutes = booked?.minutes ?? null, together } = choices;
  const first = { name: lead.name, treatments: booked?.treatments ?? lead.treatments, minutes, dentist, request };
  return [first, ...(together ? companionsOf(context, lead) : [])];
}

export function idsOf(people: Person[]): string[] {
  return people.flatMap(({ request }) => request?.id ?? []);
}

export function planBooking(context: ActionContext, lead: PatientRequest, booking: Booking): PlannedVisit[] {
  const { branch, date, time } = booking;
  const people = peopleFor(context, lead, booking);
  const placed = placeAll(diaryDay(diaryOf(context, date, date, idsOf(people)), branch, date), time, people);
  return people.map((person, index) => ({ ...person, ...(placed[index] as Placed) }));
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

/** Whether a booked visit's dentist has since gone on leave, changed her hours or left. */
export function needsDentist(
  diary: Diary,
  visit: Omit<AppointmentDetails, "status" | "treatments" | "byArrangement">,
): boolean {
  if (!visit.dentist || diary.dentists.length === 0) return false;
  const dentist = diary.dentists.find(({ id }) => id === visit.dentist);
  const reasons =
    dentist && absences(dentistDay(diary, dentist, visit.branch, visit.date), spanOf(visit, diary.schedule));
  return reasons?.some((reason) => !visit.despite.includes(reason)) ?? true;
}

/** The coming visits that this content, a closure or a dentist's leave has taken the time from, soonest first. */
export function listStranded(db: Database, site: Site, now: Instant): StoredRequest[] {
  const today = momentAt(now).date;
  const diary = { ...rulesOf(site), visits: [], leave: listLeave(db, today) };
  const closed = listAppointmentsToMove(db, diary.schedule, now);
  const alone = (diary.dentists.length > 0 ? listComingWithDentist(db, today) : [])
    .filter((visit) => startOf(visit) > now && needsDentist(diary, visit) && !closed.some(({ id }) => id === visit.id))
    .flatMap(({ id }) => findRequest(db, "id", id) ?? []);
  const start = ({ appointment }: StoredRequest): number => (appointment ? startOf(appointment) : 0);
  return [...closed, ...alone].sort((a, b) => start(a) - start(b));
}
