import type { Change } from "~/domain/changes";
import type { IsoDate, Minutes } from "~/domain/time";
import { historyOf } from "~/store/history";
import { findRequest } from "~/store/requests";
import { write } from "~/store/write";
import { linkMay } from "./companions";
import type { ActionContext } from "./context";
import { cancelCompanions, recordChange } from "./record-change";

/** Past this many, asking again only fills the history. */
const MOST_ASKS = 20;

/** Cancels from the private page or, given a date, asks for that day and perhaps a time. True when it is done, or was already. */
export function changeByPatient(
  context: ActionContext,
  token: string,
  date: IsoDate | null,
  note: string,
  time: Minutes | null = null,
): Promise<boolean> {
  const { db } = context;
  const change: Change = date ? { action: "patient-asked-to-move", date, time } : { action: "patient-cancelled" };
  return write(db, () => {
    const request = findRequest(db, "token", token);
    if (!request) return false;
    if (!date && request.status === "cancelled") return true;
    if (linkMay(context, request) !== "change") return false;
    if (date) {
      const asks = historyOf(db, request.id).filter(({ action }) => action === change.action);
      const last = asks.at(-1);
      if (request.flag && last?.date === date && last.time === time && last.note === note) return true;
      if (asks.length >= MOST_ASKS) return false;
    }
    if (!date) cancelCompanions(context, request, null);
    recordChange(context, request, change, null, note);
    return true;
  });
}
