// Whose visits follow a family's first request when it is booked, moved or called off.
import { patientMay } from "~/domain/changes";
import type { PatientRequest } from "~/domain/request-fields";
import { isStored, isUnanswered, type StoredRequest } from "~/domain/stored-request";
import type { IsoDate } from "~/domain/time";
import type { Database } from "~/store/database";
import { historyOf, lastBookedTime } from "~/store/history";
import { partyOf } from "~/store/requests";
import type { ActionContext } from "./context";
import type { Person } from "./plan-booking";

/** Someone whom staff have moved to another day, or cancelled alone, goes her own way. */
function follows(db: Database, one: StoredRequest, lead: StoredRequest, day: IsoDate | undefined): boolean {
  if (one.status === "confirmed") return one.appointment?.date === day;
  if (lead.status === "confirmed") return false;
  const ending = historyOf(db, one.id).findLast(({ action }) => action.includes("cancelled"));
  return isUnanswered(one) || (one.status === "cancelled" && ending?.action === "cancelled-with-family");
}

export function companionsOf({ db }: Pick<ActionContext, "db">, lead: PatientRequest): Person[] {
  const party = isStored(lead) ? partyOf(db, lead) : [];
  if (!isStored(lead) || party.length === 0)
    return lead.companions.map((one) => ({ ...one, minutes: null, dentist: null, request: null }));
  const day = (lead.appointment ?? lastBookedTime(historyOf(db, lead.id)))?.date;
  return party
    .filter((one) => follows(db, one, lead, day))
    .map((request) => ({
      name: request.name,
      treatments: request.treatments,
      minutes: request.appointment?.minutes ?? null,
      dentist: null,
      usualDentist: request.appointment?.dentist,
      request,
      patientId: request.appointment?.patientId,
    }));
}

/** What the private link may do. It changes her companions' visits too, so their notice counts as well. */
export function linkMay(
  context: Pick<ActionContext, "db" | "clock">,
  lead: StoredRequest,
): ReturnType<typeof patientMay> {
  const now = context.clock();
  const own = patientMay(lead, now);
  const isTooLate = ({ request }: Person): boolean =>
    request?.status === "confirmed" && patientMay(request, now) !== "change";
  return own === "change" && companionsOf(context, lead).some(isTooLate) ? "call" : own;
}
