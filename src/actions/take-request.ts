// Both limits are for an hour, from one internet address. A large family stays under the first.

import type { PatientRequest } from "~/domain/request-fields";
import type { StoredRequest } from "~/domain/stored-request";
import { answerDeadline } from "~/domain/stored-request";
import { addRequest, addToBurst, findRetried } from "~/store/requests";
import { write } from "~/store/write";
import type { ActionContext } from "./context";
import { scheduleOf } from "./context";

const MOST_BEFORE_BURST = 8;
const MOST_FOR_A_PHONE = 30;

export class TooManyRequestsError extends Error {}

export interface Sender {
  /** The form's random key. */
  key: string;
  /** The internet address, or null where a proxy hides it. */
  source: string | null;
}

/** Stores a public form's request with its mail. It never reads or changes a patient. */
export function takeRequest(
  context: ActionContext,
  request: PatientRequest,
  { key, source }: Sender,
): Promise<StoredRequest> {
  const { db, clock, delivery, recentRequests } = context;
  return write(db, () => {
    const now = clock();
    const retried = findRetried(db, request, key, now);
    if (retried) return retried;

    const earlier = (source && recentRequests?.from(source, now)) || [];
    // Counted for each address, or a stranger could use up a patient's share by typing her number.
    if (request.phone && earlier.filter(({ phone }) => phone === request.phone).length >= MOST_FOR_A_PHONE) {
      throw new TooManyRequestsError("Too many requests from one phone number");
    }
    const stored = addRequest(db, request, key, now, answerDeadline(request, scheduleOf(context), now));
    const burst = earlier.at(-1)?.burst ?? (earlier.length >= MOST_BEFORE_BURST ? stored.id : null);
    if (burst) addToBurst(db, [...earlier.filter((one) => !one.burst).map(({ id }) => id), stored.id], burst);
    if (source) recentRequests?.add(source, { id: stored.id, phone: request.phone, burst, at: now });
    delivery.queue({ ...stored, burst }, "request", false);
    return stored;
  });
}
