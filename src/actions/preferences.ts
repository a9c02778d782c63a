// What a patient says on her private page without changing her visit.
import { startOf } from "~/domain/appointment";
import { needsMoving } from "~/domain/appointment-times";
import type { Preference, Preferences } from "~/domain/changes";
import { phonesOf } from "~/domain/patient";
import type { StoredRequest } from "~/domain/stored-request";
import { historyOf } from "~/store/history";
import { messagesAbout } from "~/store/outbox";
import { listRequestsOn } from "~/store/patients";
import { findRequest } from "~/store/requests";
import { write } from "~/store/write";
import { type ActionContext, scheduleOf } from "./context";
import { agreesToRecall, hasSameEmail } from "./recall-consent";
import { recordChange } from "./record-change";

/** Past this many, changing her mind only fills the history. Saying no is always taken. */
const MOST_CHANGES = 10;

const MEANS: Record<Preference, [keyof Preferences, boolean]> = {
  coming: ["coming", true],
  "wants-earlier": ["earlier", true],
  "not-earlier": ["earlier", false],
  "recall-agreed": ["recall", true],
  "recall-stopped": ["recall", false],
};

export function preferencesOf(context: ActionContext, request: StoredRequest): Preferences {
  const { db, clock, delivery } = context;
  const { appointment, status, flag, email } = request;
  const isAhead = status === "confirmed" && appointment !== null && startOf(appointment) > clock();
  const stands = isAhead && !flag && !needsMoving(scheduleOf(context), request, clock());
  const agrees = agreesToRecall(db, request);
  const mayAgree = email !== null && (status === "confirmed" || status === "attended") && delivery.canMail();
  return {
    coming: stands ? request.saidComing : null,
    earlier: stands || request.wantsEarlier ? request.wantsEarlier : null,
    recall: agrees || mayAgree ? agrees : null,
  };
}

/** Whoever was mailed a recall stops them for her whole mailbox, which a family shares. */
function stopForFamily(context: ActionContext, request: StoredRequest): void {
  const { db } = context;
  if (!messagesAbout(db, request.id).some(({ kind, state }) => kind === "recall" && state === "sent")) return;
  for (const other of listRequestsOn(db, phonesOf([request])))
    if (hasSameEmail(request, other) && agreesToRecall(db, other))
      recordChange(context, other, { action: "recall-stopped" }, null, "");
}

/** True when it is done, or was already. */
export function savePreference(context: ActionContext, token: string, action: Preference): Promise<boolean> {
  const { db } = context;
  const [name, value] = MEANS[action];
  return write(db, () => {
    const request = findRequest(db, "token", token);
    if (!request) return false;
    const present = preferencesOf(context, request)[name];
    if (Boolean(present) !== value) {
      const given = historyOf(db, request.id).filter((entry) => entry.action === action && entry.who === null);
      if (present === null || (value && given.length >= MOST_CHANGES)) return false;
      recordChange(context, request, { action }, null, "");
    }
    if (action === "recall-stopped") stopForFamily(context, request);
    return true;
  });
}
