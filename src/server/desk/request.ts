import { isSameTime } from "~/domain/appointment";
import { describeRequest } from "~/domain/describe";
import { possibleActions } from "~/domain/desk";
import type { FieldValues } from "~/domain/preselect";
import { unplacedFields } from "~/domain/request-fields";
import type { StoredRequest } from "~/domain/stored-request";
import { momentAt } from "~/domain/time";
import { dateOrNull } from "~/domain/typed";
import { type BookedVisit, timeValue } from "~/domain/visit-times";
import { bookedOn } from "~/store/appointments";
import { type HistoryEntry, historyOf, openWish } from "~/store/history";
import { listFamily } from "~/store/inbox";
import { messagesAbout } from "~/store/outbox";
import { findRequest } from "~/store/requests";
import RequestPage from "~/web/desk/pages/request";
import type { Call } from "./call";
import { cardsOf } from "./cards";
import { describeDelivery, describeEntry, momentText } from "./describe";
import { show, showMissing } from "./show";

export function requestIdOf({ request }: Call): string {
  return String(request.params.id).toUpperCase();
}

export function requestOf(call: Call): StoredRequest | null {
  return findRequest(call.db, "id", requestIdOf(call));
}

export function bookedOnChosenDay(call: Call, values: FieldValues): BookedVisit[] {
  const date = dateOrNull(values.date?.[0] ?? "");
  return date ? bookedOn(call.db, date) : [];
}

/** The booking form starts from what is booked, or else from what the patient last asked for. */
function suggestedValues(request: StoredRequest, wish: HistoryEntry | null, { clinic, now }: Call): FieldValues {
  const { branch, date, time } = request.visit ?? request;
  const day = wish?.date ?? date;
  const today = momentAt(now).date;
  const onlyBranch = clinic.branches.length === 1 ? clinic.branches[0]?.id : "";
  return {
    branch: [branch ?? onlyBranch ?? ""],
    date: [day && day > today ? day : today],
    time: [time === null ? "" : timeValue(time)],
  };
}

/** `refusal` says why a post was not saved. What was typed is shown again. */
export function showRequest(
  call: Call,
  request: StoredRequest,
  status: number,
  refusal: string,
  clashes: BookedVisit[] = [],
): Promise<void> {
  const { db, answers, now } = call;
  const history = historyOf(db, request.id);
  const wish = openWish(request, history);
  const values = { ...suggestedValues(request, wish, call), ...(status === 200 ? call.draft : call.values) };
  const phones = [request.phone, request.bookerPhone].filter((phone) => phone !== null);
  const relatives = listFamily(db, phones).filter(({ id }) => id !== request.id);
  const [card, ...family] = cardsOf([request, ...relatives], call);
  if (!card) return showMissing(call);

  const asked = describeRequest(request, call);
  const differs = request.visit && !isSameTime(request.visit, request);
  const props = {
    card,
    asked: differs ? [asked.date, asked.time, asked.branch].filter(Boolean).join(", ") : "",
    wish: wish ? `${describeEntry(wish, call)}.\n${wish.note}`.trim() : "",
    otherFields: unplacedFields(request),
    received: momentText(request.createdAt, call),
    actions: possibleActions(request),
    isDue: request.visit !== null && request.visit.date <= momentAt(now).date,
    form: { values, errors: answers.errors },
    booked: bookedOnChosenDay(call, values),
    refusal,
    alongside: clashes.length > 0 ? [...answers.all("alongside"), ...clashes.map(({ id }) => id)] : [],
    history: history.toReversed().map((entry) => ({
      id: entry.id,
      what: describeEntry(entry, call),
      note: entry.note,
      by: `${entry.who ?? "The patient"}, ${momentText(entry.at, call)}`,
    })),
    deliveries: messagesAbout(db, request.id)
      // An alert that will never be needed is no news.
      .filter(({ kind, state, problem }) => kind !== "deadline" || state === "sent" || (problem && state !== "dropped"))
      .map((message) => describeDelivery(message, call)),
    family,
  };
  // The name stays out of the title, and so out of the browser's history.
  return show(call, card.isMessage ? "Message" : "Request", RequestPage, props, status);
}

export function requestPage(call: Call): Promise<void> {
  const request = requestOf(call);
  return request ? showRequest(call, request, 200, "") : showMissing(call);
}
