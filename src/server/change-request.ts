import { applyChange, type Change, type DeskRequest } from "~/domain/desk";
import { recordChange } from "~/store/history";
import { forgetMessages } from "~/store/outbox";
import type { Services } from "./services";

/** Call inside write(). The change, its entry in the history and its mail are saved together. Null is the patient. */
export function changeRequest(
  { db, delivery, clock, publication }: Services,
  before: DeskRequest,
  change: Change,
  who: string | null,
  note: string,
): void {
  const at = clock();
  const { request, tell } = applyChange(before, change, publication().site.editions.en.clinic, at);
  const when = "visit" in change ? change.visit : { date: "date" in change ? change.date : null };
  recordChange(db, request, { at, who, action: change.action, note, ...when });
  // These leave the revision as it was, yet a second one must be mailed too.
  if (change.action === "patient-asked-to-move" || change.action === "kept")
    forgetMessages(db, request.id, [change.action]);
  for (const kind of tell) delivery.queue(request, kind, who !== null);
}
