// Keeps follow-ups, freed times and recall mail in step with appointments. Each runs inside an action's transaction.
import { REMINDER_TIME } from "~/delivery/plan";
import { isSameTime, startOf } from "~/domain/appointment";
import type { Change } from "~/domain/changes";
import { type FollowUp, firstDue, isOpen } from "~/domain/follow-up";
import type { StoredRequest } from "~/domain/stored-request";
import { instantAt, momentAt } from "~/domain/time";
import { listBookedFor } from "~/store/appointments";
import { addFreedTime, type FollowUpEntry, listFollowUpsOf, replaceFollowUp, updateFollowUp } from "~/store/follow-ups";
import { addMessages, messagesAboutAppointments, PRIORITY, removeMessage } from "~/store/outbox";
import type { ActionContext } from "./context";
import { recallConsentOf } from "./recall-consent";

type Planned = Pick<FollowUp, "reason" | "dueOn">;

/** Undefined leaves the follow-up as it is, and null ends it. */
function plannedAfter(
  before: StoredRequest,
  after: StoredRequest,
  change: Change,
  today: string,
): Planned | null | undefined {
  const day = after.appointment?.date ?? today;
  if (change.action === "recall-planned") return { reason: "recall", dueOn: change.date };
  if (change.action === "sitting-planned") return { reason: "sitting", dueOn: firstDue("sitting", day) };
  if (change.action === "nothing-planned") return { reason: "nothing", dueOn: day };
  if (after.status === before.status && after.wantsEarlier === before.wantsEarlier) return undefined;
  if (after.wantsEarlier) return { reason: "earlier", dueOn: today };
  return after.status === "missed" ? { reason: "no-show", dueOn: firstDue("no-show", day) } : null;
}

export function followChange(
  context: ActionContext,
  before: StoredRequest,
  after: StoredRequest,
  change: Change,
): void {
  const { db, clock } = context;
  const now = clock();
  const [was, is] = [before.appointment, after.appointment];
  const stands = is && was && is.status !== "cancelled" && isSameTime(is, was);
  if (was?.status === "confirmed" && !stands && startOf(was) > now) addFreedTime(db, before.id, { ...was, at: now });
  const planned = plannedAfter(before, after, change, momentAt(now).date);
  if (is && planned !== undefined) replaceFollowUp(db, is.id, planned);
  for (const id of new Set([was?.patientId, is?.patientId])) if (id) refreshFollowUps(context, id);
}

/** One mail for each recall, on its day, unless staff have been in touch by then. */
function queueRecallMail(context: ActionContext, visits: StoredRequest[], due: FollowUpEntry | undefined): void {
  const { db, clock, delivery } = context;
  const ids = visits.flatMap(({ appointment }) => appointment?.id ?? []);
  const queued = messagesAboutAppointments(db, ids, "recall");
  const consent =
    due?.followUp.triedAt === null && delivery.canMail() ? recallConsentOf(db, due.patient, visits) : null;
  // Its revision is the follow-up's number.
  const own = queued.filter(({ revision }) => revision === due?.followUp.id);
  const kept = own.find(({ state, requestId }) => state === "sent" || requestId === consent?.id);
  for (const message of queued) if (message !== kept && message.state !== "sent") removeMessage(db, message.id);
  if (!due || !consent || kept) return;
  const { id, appointmentId, dueOn } = due.followUp;
  const dueAt = Math.max(instantAt(dueOn, REMINDER_TIME), clock());
  const message = { kind: "recall", channel: "smtp", priority: PRIORITY.patient } as const;
  addMessages(db, [{ ...message, requestId: consent.id, appointmentId, revision: id, dueAt }]);
}

/** Call after any change to which appointments a patient has, or to how they stand. */
export function refreshFollowUps(context: ActionContext, patientId: number): void {
  const { db } = context;
  const entries = listFollowUpsOf(db, patientId);
  const requests = listBookedFor(db, patientId);
  const visits = requests.flatMap(({ appointment }) => appointment ?? []);
  const all = entries.map(({ followUp }) => followUp);
  const open = entries.filter(({ followUp }) => isOpen(followUp, visits, all));
  for (const entry of entries)
    if (entry.followUp.open !== open.includes(entry))
      updateFollowUp(db, entry.followUp.id, { open: open.includes(entry) });
  const recall = open.find(({ followUp }) => followUp.reason === "recall");
  queueRecallMail(context, requests, recall);
}
