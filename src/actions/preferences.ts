// What a patient says on her private page without changing her visit.
import { startOf } from "~/domain/appointment";
import { needsMoving } from "~/domain/appointment-times";
import type { Preference, Preferences } from "~/domain/changes";
import type { StoredRequest } from "~/domain/stored-request";
import { findFollowUp } from "~/store/follow-ups";
import { historyOf } from "~/store/history";
import { findRequest } from "~/store/requests";
import { write } from "~/store/write";
import { type ActionContext, scheduleOf } from "./context";
import { agreesToRecall } from "./recall-consent";
import { recordChange } from "./record-change";
import { agreementsEndedBy, stopRecalls } from "./stop-recalls";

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
  // Once staff have stopped trying, the page must not promise that they will.
  const isListed =
    request.wantsEarlier && Boolean(findFollowUp(db, "appointmentId", appointment?.id ?? 0)?.followUp.open);
  const agrees = agreesToRecall(db, request);
  const mayAgree = email !== null && (status === "confirmed" || status === "attended") && delivery.canMail();
  return {
    coming: stands ? request.saidComing : null,
    earlier: stands || isListed ? isListed : null,
    recall: agrees || mayAgree ? agrees : null,
  };
}

/** True when it is done, or was already. */
export function savePreference(context: ActionContext, token: string, action: Preference): Promise<boolean> {
  const { db } = context;
  const [name, value] = MEANS[action];
  return write(db, () => {
    const request = findRequest(db, "token", token);
    if (!request) return false;
    const present = preferencesOf(context, request)[name];
    if (action === "recall-stopped") stopRecalls(context, agreementsEndedBy(db, request, "link"), null);
    else if (Boolean(present) !== value) {
      const given = historyOf(db, request.id).filter((entry) => entry.action === action && entry.who === null);
      if (present === null || (value && given.length >= MOST_CHANGES)) return false;
      recordChange(context, request, { action }, null, "");
    }
    return true;
  });
}
