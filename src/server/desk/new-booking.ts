// A booking taken by phone or at the counter.
import { isDeepStrictEqual } from "node:util";
import { exactOptions } from "~/domain/describe";
import { blankRequest } from "~/domain/forms";
import { LANGUAGES } from "~/domain/language";
import { parsePhone, spacedPhone } from "~/domain/phone";
import type { FieldValues } from "~/domain/preselect";
import { KEY_FIELD, newFormKey, type PatientRequest } from "~/domain/request";
import type { Visit } from "~/domain/stored-request";
import { momentAt } from "~/domain/time";
import { readVisit } from "~/domain/visit-times";
import { changeRequest } from "~/server/change-request";
import { findForDesk, historyOf } from "~/store/history";
import { listFamily } from "~/store/inbox";
import { addRequest, findRetried } from "~/store/requests";
import { write } from "~/store/write";
import NewBookingPage from "~/web/desk/pages/new-booking";
import { requestPath } from "~/web/desk/paths";
import type { Call } from "./call";
import { cardsOf } from "./cards";
import { OVERBOOKED, unseenClashes } from "./overbooking";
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
  const like = findForDesk(db, "id", answers.line("like"));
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
  const { db, services, who, now } = call;
  const booking = readBooking(call);
  const note = call.answers.paragraphs("note");
  if (!booking || call.answers.hasRefusals) return showForm(call, call.values, 400, "");

  const key = call.answers.line(KEY_FIELD);
  const id = await write(db, () => {
    // A double tap or a retry, for as long as the first booking stands at that time.
    const first = findRetried(db, booking.request, key, now);
    const isRetry = first !== null && isDeepStrictEqual(first.visit, booking.visit);
    if (!isRetry && unseenClashes(call, "", booking.visit).length > 0) return null;
    const { id } = isRetry ? first : addRequest(db, booking.request, key, now);
    const request = findForDesk(db, "id", id);
    const isNews = note && !historyOf(db, id).some((entry) => entry.note === note);
    if (request && !isRetry) changeRequest(services, request, { action: "confirmed", visit: booking.visit }, who, note);
    else if (request && isNews) changeRequest(services, request, { action: "note" }, who, note);
    return id;
  });
  return id ? goTo(call, requestPath(id), { done: id }) : showForm(call, call.values, 409, OVERBOOKED);
}

export function familyOfPhone(call: Call): void {
  const reading = parsePhone(call.answers.line("phone"));
  call.response.json("phone" in reading ? cardsOf(listFamily(call.db, [reading.phone]), call) : []);
}
