import { emptyLog } from "~/store/database";
import { deleteRequests, findRequest } from "~/store/requests";
import { write } from "~/store/write";
import type { ActionContext } from "./context";
import { detachPatient } from "./record-change";

/** Erases requests at the versions that staff saw, and any patient left with nothing. False if one has changed since. */
export async function eraseRequests({ db, log }: ActionContext, versions: Map<string, string>): Promise<boolean> {
  const erased = await write(db, () => {
    const found = [...versions.keys()].flatMap((id) => findRequest(db, "id", id) ?? []);
    if (found.some(({ id, version }) => versions.get(id) !== String(version))) return null;
    const ids = found.map(({ id }) => id);
    deleteRequests(db, ids);
    for (const request of found) detachPatient(db, request);
    return ids;
  });
  if (!erased) return false;
  emptyLog(db);
  log.info({ requests: erased }, "Requests were erased at the front desk");
  return true;
}
