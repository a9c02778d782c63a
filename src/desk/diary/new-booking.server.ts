// A booking taken by phone or at the counter.
import { bookAtDesk } from "~/actions/book-at-desk";
import { knownPatientId } from "~/actions/plan-booking";
import { dayText, dentistName } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import { deskPaths, requestPath } from "~/desk/paths";
import { WARNED } from "~/desk/requests/change.server";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import { timeOf } from "~/domain/appointment";
import { timeValue } from "~/domain/appointment-times";
import type { FieldValues } from "~/domain/field-values";
import { LANGUAGES } from "~/domain/language";
import { singleLine } from "~/domain/parse";
import { withQuery } from "~/domain/paths";
import type { Patient } from "~/domain/patient";
import { spacedPhone } from "~/domain/phone";
import { KEY_FIELD, LIMITS, newFormKey } from "~/domain/request";
import { blankRequest, type PatientRequest } from "~/domain/request-fields";
import type { StoredRequest } from "~/domain/stored-request";
import { addDays, momentAt } from "~/domain/time";
import { addedOptions, findOption } from "~/domain/treatment-options";
import { listBookedFor } from "~/store/appointments";
import { findPatient, searchPatients } from "~/store/patients";
import { findRequest } from "~/store/requests";
import { adviceFor, bookingProps, readBooking, withFreeTime } from "./advice.server";
import type { KnownPatient } from "./known-patients";
import NewBookingPage from "./new-booking.page";

const DAYS_BETWEEN_SITTINGS = 7;
const PATIENTS_OFFERED = 5;

/** As much of a request as the diary needs. */
function requestIn(
  { treatments: lists }: DeskContext,
  { treatment = [], otherTreatment = [], otherName = [] }: FieldValues,
): PatientRequest {
  const known = (ids: string[]): string[] => ids.flatMap((id) => findOption(lists, "desk", id)?.id ?? []);
  const companions = otherTreatment.map((id, index) => ({
    name: singleLine(otherName[index] ?? ""),
    treatments: known([id]),
  }));
  return {
    ...blankRequest("desk", "en"),
    treatments: known(treatment),
    companions: companions.slice(0, LIMITS.companions),
  };
}

function showForm(context: DeskContext, values: FieldValues, status: number, error: string): Promise<void> {
  const { treatments, answers } = context;
  const others = addedOptions(treatments, "desk", values.treatment ?? []);
  const props = {
    form: { values: { [KEY_FIELD]: [newFormKey()], ...values }, errors: answers.errors },
    treatments: [
      ...treatments.exact,
      ...(others.length > 0 ? [{ name: "Other", urgent: false, options: others }] : []),
    ],
    booking: bookingProps(context, requestIn(context, values), { ...values, together: ["yes"] }),
    error,
  };
  return renderPage(context, "New booking", NewBookingPage, props, status);
}

function valuesOfPatient({ name, phone, bookerPhone, email, language }: Omit<Patient, "id">): FieldValues {
  return { name: [name], phone: [spacedPhone(bookerPhone ?? phone ?? "")], email: [email ?? ""], language: [language] };
}

/** The same patient, treatment, dentist and length, at the nearest free time a week on. */
function nextSitting(context: DeskContext, request: StoredRequest): FieldValues {
  const { appointment } = request;
  if (!appointment) return valuesOfPatient(request);
  const { patientId, treatments, dentist, minutes, branch, date, time } = appointment;
  const values = {
    ...valuesOfPatient(findPatient(context.db, patientId) ?? request),
    patient: [String(patientId)],
    treatment: treatments,
    dentist: [dentist ?? ""],
    minutes: [String(minutes ?? "")],
    branch: [branch],
    date: [[addDays(date, DAYS_BETWEEN_SITTINGS), momentAt(context.now).date].sort().at(-1) ?? date],
    time: [timeValue(time)],
  };
  return withFreeTime(context, requestIn(context, values), values);
}

/**
 * ?after=ID books a visit's next sitting, ?patient= a known patient and ?like=ID someone on the same phone.
 * ?branch=, ?date=, ?time= and ?dentist= come from a gap in the diary, to which the booking then returns.
 */
export function newBookingPage(context: DeskContext): Promise<void> {
  const { answers, db, now } = context;
  const [after, like] = ["after", "like"].map((name) => findRequest(db, "id", answers.line(name)));
  const patient = findPatient(db, Number(answers.line("patient")) || 0);
  const values = {
    language: ["en"],
    ...Object.fromEntries(["branch", "time", "dentist"].map((name) => [name, [answers.line(name)]])),
    date: [answers.line("date") || momentAt(now).date],
    back: [
      answers.line("time") &&
        withQuery(deskPaths.diary, { date: answers.line("date"), branch: answers.line("branch") }),
    ],
    ...(like && { ...valuesOfPatient(like), branch: [like.appointment?.branch ?? ""] }),
    ...(patient && { ...valuesOfPatient(patient), patient: [String(patient.id)] }),
    ...(after && nextSitting(context, after)),
  };
  return showForm(context, { ...values, ...context.draft }, 200, "");
}

export async function enterBooking(context: DeskContext): Promise<void> {
  const { answers, server, who, words, values, db } = context;
  const phone = answers.phone("phone", false);
  const name = answers.name("name", words.validation.patientNameShort);
  const email = answers.email("email", false);
  const language = LANGUAGES.find((one) => one === answers.line("language")) ?? "en";
  const asked = requestIn(context, values);
  if (asked.companions.some((one) => one.name.length < 2 || one.name.length > LIMITS.name))
    answers.refuse("otherName", "Give each other person's name, or remove them.");
  const booking = readBooking(context, answers);
  const note = answers.paragraphs("note");
  if (!booking || answers.hasErrors) return showForm(context, values, 400, "");

  // Typing another name over a chosen patient's means another person, such as her child.
  const patient = findPatient(db, Number(answers.line("patient")) || 0);
  const request = { ...asked, name, phone, email, language, ...timeOf(booking) };
  const patientId = patient?.name === name ? patient.id : knownPatientId(db, request);
  const id = await bookAtDesk(server, {
    request,
    appointment: { ...booking, together: true, patientId },
    key: answers.line(KEY_FIELD),
    alongside: answers.all("alongside"),
    who,
    note,
  });
  return id
    ? redirectTo(context, answers.line("back") || requestPath(id), { done: id })
    : showForm(context, { ...values, patient: [String(patientId ?? "")] }, 409, WARNED);
}

/** For a request, or without ?id= for a new booking. */
export function bookingAdvice(context: DeskContext): void {
  const { db, answers, values, response } = context;
  const request = findRequest(db, "id", answers.line("id"));
  response.json(
    request
      ? adviceFor(context, request, values)
      : adviceFor(context, requestIn(context, values), { ...values, together: ["yes"] }),
  );
}

export function knownPatients(context: DeskContext): void {
  const { db, answers, response } = context;
  const found = searchPatients(db, answers.line("search"), PATIENTS_OFFERED).map((patient): KnownPatient => {
    const visits = listBookedFor(db, patient.id).flatMap(({ appointment }) => appointment ?? []);
    const coming = visits.findLast(({ status, date }) => status === "confirmed" && date >= momentAt(context.now).date);
    const last = coming ?? visits[0];
    const when = last && [
      `${coming ? "Already booked" : "Last booked"} for ${dayText(last.date, context)}`,
      dentistName(context, last.dentist),
    ];
    return {
      id: patient.id,
      detail: when?.filter(Boolean).join(", ") ?? "",
      values: { ...valuesOfPatient(patient), patient: [String(patient.id)], branch: [last?.branch ?? ""] },
    };
  });
  response.json(found);
}
