import { companionsOf } from "~/actions/companions";
import { plansOf } from "~/desk/calls/plans.server";
import { cardsOf } from "~/desk/cards/cards.server";
import { describeDelivery, describeEntry, momentText } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import { bookingProps, withFreeTime } from "~/desk/diary/advice.server";
import { sourceText } from "~/desk/figures/source.server";
import { renderPage, showMissing } from "~/desk/shell/render.server";
import { isSameTime } from "~/domain/appointment";
import { type BookedAppointment, timeValue } from "~/domain/appointment-times";
import { possibleActions } from "~/domain/changes";
import { describeRequest } from "~/domain/describe";
import type { FieldValues } from "~/domain/field-values";
import { phonesOf } from "~/domain/patient";
import { unplacedFields } from "~/domain/request-fields";
import type { StoredRequest } from "~/domain/stored-request";
import { momentAt } from "~/domain/time";
import { type HistoryEntry, historyOf, pendingReschedule } from "~/store/history";
import { messagesAbout } from "~/store/outbox";
import { listRequestsOn } from "~/store/patients";
import { findRequest } from "~/store/requests";
import { linksOf } from "./links.server";
import RequestPage from "./request.page";

const FAMILY_SHOWN = 20;

export function requestIdOf({ request }: DeskContext): string {
  return String(request.params.id).toUpperCase();
}

export function requestOf(context: DeskContext): StoredRequest | null {
  return findRequest(context.db, "id", requestIdOf(context));
}

/** The booking form starts from what is booked, or else from what the patient last asked for. */
function suggestedValues(request: StoredRequest, reschedule: HistoryEntry | null, context: DeskContext): FieldValues {
  const { branch, date, time, dentist } = request.appointment ?? request;
  const day = reschedule?.date ?? date;
  const at = reschedule?.time ?? time;
  const today = momentAt(context.now).date;
  const values = {
    branch: [branch ?? ""],
    date: [day && day > today ? day : today],
    time: [at === null ? "" : timeValue(at)],
    dentist: [dentist ?? ""],
    minutes: [String(request.appointment?.minutes ?? "")],
    together: ["yes"],
  };
  return at === null && request.form !== "contact" ? withFreeTime(context, request, values) : values;
}

/** `error` says why a post was not saved. What was typed is shown again. */
export function showRequest(
  context: DeskContext,
  request: StoredRequest,
  status: number,
  error: string,
  clashes: BookedAppointment[] = [],
): Promise<void> {
  const { db, answers, now } = context;
  const history = historyOf(db, request.id);
  const reschedule = pendingReschedule(request, history);
  // The list to call links here with the earlier time that has come free.
  const isOffered = status === 200 && request.status === "confirmed" && answers.line("time") !== "";
  const offered = isOffered && { date: [answers.line("date")], time: [answers.line("time")], action: ["book"] };
  const values = {
    ...suggestedValues(request, reschedule, context),
    ...offered,
    ...(status !== 200 && answers.line("action") === "book" && { together: [] }),
    ...(status === 200 ? context.draft : context.values),
  };
  const relatives = listRequestsOn(db, phonesOf([request]), FAMILY_SHOWN).filter(({ id }) => id !== request.id);
  const [card, ...family] = cardsOf([request, ...relatives], context);
  if (!card) return showMissing(context);

  const asked = describeRequest(request, context);
  const differs = request.appointment && !isSameTime(request.appointment, request);
  const props = {
    card,
    asked: differs ? [asked.date, asked.time, asked.branch].filter(Boolean).join(", ") : "",
    reschedule: reschedule ? `${describeEntry(reschedule, context)}.\n${reschedule.note}`.trim() : "",
    otherFields: unplacedFields(request, asked),
    received: momentText(request.createdAt, context),
    source: sourceText(request, context),
    plans: request.appointment && plansOf(context, request.appointment.patientId, request),
    actions: possibleActions(request),
    isDue: request.appointment !== null && request.appointment.date <= momentAt(now).date,
    form: { values, errors: answers.errors },
    booking: bookingProps(context, request, values),
    companions: companionsOf(context, request).map(({ name }) => name),
    error,
    alongside: clashes.length > 0 ? [...answers.all("alongside"), ...clashes.map(({ id }) => id)] : [],
    history: history.toReversed().map((entry) => ({
      id: entry.id,
      what: describeEntry(entry, context),
      note: entry.note,
      by: `${entry.who ?? "The patient"}, ${momentText(entry.at, context)}`,
    })),
    deliveries: messagesAbout(db, request.id)
      .filter(({ channel }) => channel !== "push")
      // A deadline alert is listed only once it has been sent or has failed.
      .filter(({ kind, state, problem }) => kind !== "deadline" || state === "sent" || (problem && state !== "dropped"))
      .map((message) => describeDelivery(message, context)),
    family,
    links: linksOf(context, request),
  };
  // The name stays out of the title, and so out of the browser's history.
  return renderPage(context, card.isMessage ? "Message" : "Request", RequestPage, props, status);
}

export function requestPage(context: DeskContext): Promise<void> {
  const request = requestOf(context);
  return request ? showRequest(context, request, 200, "") : showMissing(context);
}
