import { availability, NOTICE_MINUTES, windowSpans } from "./availability";
import type { Schedule } from "./clinic";
import type { PatientRequest } from "./request";
import type { Status } from "./status";
import { HOUR, type Instant, type IsoDate, instantAt, MINUTE, type Minutes } from "./time";

/** The site promises an answer within this time. */
export const ANSWER_WITHIN: number = 24 * HOUR;

/** What staff booked, which may differ from what was asked for. */
export interface Visit {
  branch: string;
  date: IsoDate;
  time: Minutes;
}

export interface StoredRequest extends PatientRequest {
  /** The DENT- ID. It is read out and written down, so it opens nothing. */
  id: string;
  /** Opens the patient's private page. */
  token: string;
  createdAt: Instant;
  status: Status;
  /** When staff must have answered the request, or the patient's wish for another time. */
  answerBy: Instant;
  /** Shared by many requests from one address, until staff act on them. It is the ID of the one that was mailed. */
  burst: string | null;
  visit: Visit | null;
  /** The visit was booked for a day on which only the office keeps hours. */
  byArrangement: boolean;
  /** Rises each time the visit is booked, moved or called off. Mail about an older revision is not sent. */
  revision: number;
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
