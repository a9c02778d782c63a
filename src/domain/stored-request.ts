import type { PatientRequest } from "./request";
import type { Status } from "./status";
import { HOUR, type Instant, type IsoDate, type Minutes } from "./time";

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
  visit: Visit | null;
  /** Rises each time the visit is booked, moved or called off. Mail about an older revision is not sent. */
  revision: number;
}
