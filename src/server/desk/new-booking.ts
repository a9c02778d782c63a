// A booking taken by phone or at the counter.
import { bookAtDesk } from "~/actions/book-at-desk";
import type { Visit } from "~/domain/appointment";
import { exactOptions } from "~/domain/describe";
import { LANGUAGES } from "~/domain/language";
import { parsePhone, spacedPhone } from "~/domain/phone";
import type { FieldValues } from "~/domain/preselect";
import { KEY_FIELD, newFormKey } from "~/domain/request";
import type { PatientRequest } from "~/domain/request-fields";
import { blankRequest } from "~/domain/request-fields";
import { momentAt } from "~/domain/time";
import { readVisit } from "~/domain/visit-times";
import { listFamily } from "~/store/inbox";
import { findRequest } from "~/store/requests";
import NewBookingPage from "~/web/desk/pages/new-booking";
import { requestPath } from "~/web/desk/paths";
import { OVERBOOKED } from "./act";
import type { Call } from "./call";
import { cardsOf } from "./cards";
import { bookedOnChosenDay } from "./request";
import { goTo, show } from "./show";

function showForm(call: Call, values: FieldValues, status: number, refusal: string): Promise<void> {
  const props = {
    form: { values: { [KEY_FIELD]: [newFormKey()], ...values }, errors: call.answers.errors },
    treatments: call.treatments.exact,
    booked: bookedOnChosenDay(call, values),
    refusal,
  };
  return show(call, "New booking", NewBookingPage, props, status);
}

/** ?like=ID starts from an earlier request's details; ?branch= and ?date= from a day. */
export function newBookingPage(call: Call): Promise<void> {
  const { answers, db, now } = call;
  const like = findRequest(db, "id", answers.line("like"));
  const values = {
    name: [like?.name ?? ""],
    phone: [spacedPhone(like?.bookerPhone ?? like?.phone ?? "")],
    email: [like?.email ?? ""],
    language: [like?.language ?? "en"],
    branch: [like?.visit?.branch ?? answers.line("branch")],
    date: [answers.line("date") || momentAt(now).date],
  };
  return showForm(call, { ...values, ...call.draft }, 200, "");
}

function readBooking(call: Call): { request: PatientRequest; visit: Visit } | null {
  const { answers, treatments, words } = call;
  const phone = answers.phone("phone", false);
  const name = answers.name("name", words.refusals.patientNameShort);
  const email = answers.email("email", false);
  const language = LANGUAGES.find((one) => one === answers.line("language")) ?? "en";
  const treatment = exactOptions(treatments).filter(({ id }) => id === answers.line("treatment"));
  const visit = readVisit(answers, call);
  const person = { name, phone, email, treatments: treatment.map(({ id }) => id) };
  return visit && { request: { ...blankRequest("desk", language), ...person, ...visit }, visit };
}

export async function enterBooking(call: Call): Promise<void> {
  const { answers, services, who } = call;
  const booking = readBooking(call);
  const note = call.answers.paragraphs("note");
  if (!booking || call.answers.hasRefusals) return showForm(call, call.values, 400, "");

  const [key, alongside] = [answers.line(KEY_FIELD), answers.all("alongside")];
  const id = await bookAtDesk(services, { ...booking, key, who, note, alongside });
  return id ? goTo(call, requestPath(id), { done: id }) : showForm(call, call.values, 409, OVERBOOKED);
}

export function familyOfPhone(call: Call): void {
  const reading = parsePhone(call.answers.line("phone"));
  call.response.json("phone" in reading ? cardsOf(listFamily(call.db, [reading.phone]), call) : []);
}
