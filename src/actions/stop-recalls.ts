// A stop is written on every request that says yes, so that erasing one of them cannot bring a yes back.
import { phonesOf } from "~/domain/patient";
import type { StoredRequest } from "~/domain/stored-request";
import type { Database } from "~/store/database";
import { requestOfStopToken } from "~/store/outbox";
import { listRequestsOf, listRequestsOn, patientOf } from "~/store/patients";
import { write } from "~/store/write";
import type { ActionContext } from "./context";
import { agreesToRecall, hasSameEmail, speaksFor } from "./recall-consent";
import { recordChange } from "./record-change";

/** A private link stops only its own request's, unless that request speaks for her. A recall's link stops her family's too. */
export function agreementsEndedBy(
  db: Database,
  request: StoredRequest,
  by: "staff" | "link" | "mail",
): StoredRequest[] {
  const patient = patientOf(db, request);
  const hers = patient && (by !== "link" || speaksFor(patient, request)) ? listRequestsOf(db, patient.id) : [];
  const family =
    by === "mail" ? listRequestsOn(db, phonesOf([request])).filter((one) => hasSameEmail(request, one)) : [];
  const each = new Map([request, ...hers, ...family].map((one) => [one.id, one]));
  return [...each.values()].filter((one) => agreesToRecall(db, one));
}

/** Runs inside a transaction. */
export function stopRecalls(context: ActionContext, agreements: StoredRequest[], who: string | null): void {
  for (const request of agreements) recordChange(context, request, { action: "recall-stopped" }, who, "");
}

/** From the link in a recall. */
export function stopMailedRecalls(context: ActionContext, stopToken: string): Promise<boolean> {
  const { db } = context;
  return write(db, () => {
    const request = requestOfStopToken(db, stopToken);
    if (request) stopRecalls(context, agreementsEndedBy(db, request, "mail"), null);
    return request !== null;
  });
}
