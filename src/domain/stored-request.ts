// A request once it has arrived: how it stands, and the appointment that came of it.

import type { Appointment } from "./appointment";
import { timeOf } from "./appointment";
import { availability, NOTICE_MINUTES, windowSpans } from "./availability";
import type { Schedule } from "./clinic";
import type { PatientRequest } from "./request-fields";
import type { Instant } from "./time";
import { HOUR, instantAt, MINUTE } from "./time";

/** The site promises an answer within this time. */
export const ANSWER_WITHIN: number = 24 * HOUR;

/** How a request stands, as people see it: once booked, that is how its appointment stands. "answered" closes a message. */
export const STATUSES = [
  "new",
  "no-answer",
  "confirmed",
  "declined",
  "cancelled",
  "attended",
  "missed",
  "answered",
] as const;
export type Status = (typeof STATUSES)[number];

/** Something is still to come: an answer, or the visit itself. */
export const OPEN_STATUSES: Status[] = ["new", "no-answer", "confirmed"];

/** Something that the patient did on their private page, which staff have yet to deal with. */
export type Flag = "asks-to-move" | "cancelled";

export interface RequestState {
  status: Status;
  /** When staff must have answered the request, or the patient's request for another time. */
  answerBy: Instant;
  /** Null until staff first answer, and for a request to which no answer was owed. */
  promiseKept: boolean | null;
  flag: Flag | null;
  /** Shared by many requests from one address, until staff act on them. It is the ID of the one that was mailed. */
  burst: string | null;
  /** The patient has said that she is coming to the visit as it now stands. */
  saidComing: boolean;
  wantsEarlier: boolean;
  /** Rises each time it is booked, moved or called off. Mail about an older revision is not sent. */
  revision: number;
  /** Rises with every change and note. A form posts the one it was made from. */
  version: number;
}

export interface StoredRequest extends PatientRequest, RequestState {
  /** The DENT- ID. It is read out and written down, so it opens nothing. */
  id: string;
  /** Opens the patient's private page. */
  token: string;
  createdAt: Instant;
  /** For a companion's visit, the ID of the request that named her. That one has the family's mail and link. */
  party: string | null;
  appointment: Appointment | null;
}

const BOOKED: Status[] = ["confirmed", "attended", "missed"];

export function isBooked({ status }: Pick<StoredRequest, "status">): boolean {
  return BOOKED.includes(status);
}

export function isUnanswered({ status }: Pick<StoredRequest, "status">): boolean {
  return status === "new" || status === "no-answer";
}

/** With what was booked in the place of what was asked for. */
export function asBooked(request: StoredRequest): StoredRequest {
  const { appointment } = request;
  return appointment ? { ...request, ...timeOf(appointment), treatments: appointment.treatments } : request;
}

/** The promised time, or the time asked for if that is sooner. Part of a day counts from its opening, or else its end. */
export function answerDeadline(
  { branch, date, time, window }: Pick<PatientRequest, "branch" | "date" | "time" | "window">,
  schedule: Schedule,
  now: Instant,
): Instant {
  const promised = now + ANSWER_WITHIN;
  if (!date) return promised;
  if (time !== null) return Math.min(promised, instantAt(date, time));
  const spans = window ? windowSpans(schedule, branch, window, date) : availability(schedule, branch, date, now).spans;
  const edges = spans.flatMap(({ from, to }) => [instantAt(date, from), instantAt(date, to)]);
  return Math.min(promised, ...edges.filter((edge) => edge >= now + NOTICE_MINUTES * MINUTE));
}

export function isStored(request: PatientRequest): request is StoredRequest {
  return "id" in request;
}
