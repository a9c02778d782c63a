import { isSameName } from "~/domain/names";
import { contactDetailsOf } from "~/domain/patient";
import type { StoredRequest } from "~/domain/stored-request";
import { type Database, emptyLog } from "~/store/database";
import { deletePatient, patientOf, savePatientDetails } from "~/store/patients";
import { deleteRequests, findRequest, saveContactDetails, saveFamily } from "~/store/requests";
import { write } from "~/store/write";
import type { ActionContext } from "./context";
import { handOverFamily, renameCompanion } from "./family-links";
import { freeTimeOf } from "./follow-ups";
import { detachPatient } from "./patient-links";
import { type Erasure, planErasure } from "./plan-erasure";

function removeRequests(context: ActionContext, found: StoredRequest[]): string[] {
  const { db } = context;
  const ids = found.map(({ id }) => id);
  const owners = found.map((request) => ({ request, patient: patientOf(db, request) }));
  for (const request of found) freeTimeOf(context, request);
  deleteRequests(db, ids);
  for (const { request, patient } of owners) {
    renameCompanion(db, request, null);
    handOverFamily(db, request.id);
    if (patient) detachPatient(context, patient.id, request);
  }
  return ids;
}

/** Erases requests at the versions that staff saw, and any patient left with nothing. False if one has changed since. */
export async function eraseRequests(context: ActionContext, versions: Map<string, string>): Promise<boolean> {
  const { db, log } = context;
  const erased = await write(db, () => {
    const found = [...versions.keys()].flatMap((id) => findRequest(db, "id", id) ?? []);
    if (found.some(({ id, version }) => versions.get(id) !== String(version))) return null;
    return removeRequests(context, found);
  });
  if (!erased) return false;
  emptyLog(db);
  log.info({ requests: erased }, "Requests were erased at the front desk");
  return true;
}

function removeMentions(db: Database, { names, asCompanion, asBooker }: Erasure): void {
  const isHers = (name: string | null): boolean => names.some((one) => isSameName(one, name ?? ""));
  for (const { id, companions } of asCompanion)
    saveFamily(db, id, { companions: companions.filter(({ name }) => !isHers(name)) });
  for (const request of asBooker) {
    saveContactDetails(db, request, { ...contactDetailsOf(request), bookerName: null }, false);
    const relative = patientOf(db, request);
    if (relative && isHers(relative.bookerName)) savePatientDetails(db, relative.id, { ...relative, bookerName: null });
  }
}

/** Erases a person as `planErasure` listed her, with the look-alike requests that staff ticked. */
export async function erasePatient(
  context: ActionContext,
  id: number,
  stamp: string,
  ticked: string[],
): Promise<"erased" | "changed" | "gone"> {
  const { db, log } = context;
  const erased = await write(db, () => {
    const plan = planErasure(db, id);
    if (plan?.stamp !== stamp) return plan ? "changed" : "gone";
    removeMentions(db, plan);
    const ids = removeRequests(context, [
      ...plan.requests,
      ...plan.lookAlikes.filter((one) => ticked.includes(one.id)),
    ]);
    deletePatient(db, id);
    return ids;
  });
  if (typeof erased === "string") return erased;
  emptyLog(db);
  log.info({ requests: erased }, "A patient was erased at the front desk");
  return "erased";
}
