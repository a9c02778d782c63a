// A booking taken by phone or at the counter.
import { bookAtDesk } from "~/actions/book-at-desk";
import { cardsOf } from "~/desk/cards/cards.server";
import type { DeskContext } from "~/desk/context.server";
import { requestPath } from "~/desk/paths";
import { OVERBOOKED } from "~/desk/requests/change.server";
import { bookedOnChosenDay } from "~/desk/requests/request.server";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import type { AppointmentTime } from "~/domain/appointment";
import { readAppointmentTime } from "~/domain/appointment-times";
import type { FieldValues } from "~/domain/field-values";
import { LANGUAGES } from "~/domain/language";
import { parsePhone, spacedPhone } from "~/domain/phone";
import { KEY_FIELD, newFormKey } from "~/domain/request";
import type { PatientRequest } from "~/domain/request-fields";
import { blankRequest } from "~/domain/request-fields";
import { momentAt } from "~/domain/time";
import { exactOptions } from "~/domain/treatment-options";
import { listFamily } from "~/store/inbox";
import { findRequest } from "~/store/requests";
import NewBookingPage from "./new-booking.page";

function showForm(context: DeskContext, values: FieldValues, status: number, error: string): Promise<void> {
  const props = {
    form: { values: { [KEY_FIELD]: [newFormKey()], ...values }, errors: context.answers.errors },
    treatments: context.treatments.exact,
    booked: bookedOnChosenDay(context, values),
    error,
  };
  return renderPage(context, "New booking", NewBookingPage, props, status);
}

/** ?like=ID starts from an earlier request's details; ?branch= and ?date= from a day. */
export function newBookingPage(context: DeskContext): Promise<void> {
  const { answers, db, now } = context;
  const like = findRequest(db, "id", answers.line("like"));
  const values = {
    name: [like?.name ?? ""],
    phone: [spacedPhone(like?.bookerPhone ?? like?.phone ?? "")],
    email: [like?.email ?? ""],
    language: [like?.language ?? "en"],
    branch: [like?.appointment?.branch ?? answers.line("branch")],
    date: [answers.line("date") || momentAt(now).date],
  };
  return showForm(context, { ...values, ...context.draft }, 200, "");
}

function readBooking(context: DeskContext): { request: PatientRequest; appointment: AppointmentTime } | null {
  const { answers, treatments, words } = context;
  const phone = answers.phone("phone", false);
  const name = answers.name("name", words.validation.patientNameShort);
  const email = answers.email("email", false);
  const language = LANGUAGES.find((one) => one === answers.line("language")) ?? "en";
  const treatment = exactOptions(treatments).filter(({ id }) => id === answers.line("treatment"));
  const appointment = readAppointmentTime(answers, context);
  const person = { name, phone, email, treatments: treatment.map(({ id }) => id) };
  return appointment && { request: { ...blankRequest("desk", language), ...person, ...appointment }, appointment };
}

export async function enterBooking(context: DeskContext): Promise<void> {
  const { answers, server, who } = context;
  const booking = readBooking(context);
  const note = context.answers.paragraphs("note");
  if (!booking || context.answers.hasErrors) return showForm(context, context.values, 400, "");

  const [key, alongside] = [answers.line(KEY_FIELD), answers.all("alongside")];
  const id = await bookAtDesk(server, { ...booking, key, who, note, alongside });
  return id ? redirectTo(context, requestPath(id), { done: id }) : showForm(context, context.values, 409, OVERBOOKED);
}

export function familyOfPhone(context: DeskContext): void {
  const reading = parsePhone(context.answers.line("phone"));
  context.response.json("phone" in reading ? cardsOf(listFamily(context.db, [reading.phone]), context) : []);
}
