// Keeps follow-ups, freed times and recall mail in step with appointments. Each runs inside an action's transaction.
import { randomBytes } from "node:crypto";
import { REMINDER_TIME } from "~/delivery/plan";
import { isSameTime, startOf } from "~/domain/appointment";
import type { Change } from "~/domain/changes";
import { continuedVisit, type FollowUp, firstDue, isOpen } from "~/domain/follow-up";
import type { StoredRequest } from "~/domain/stored-request";
import { instantAt, momentAt } from "~/domain/time";
import { listBookedFor } from "~/store/appointments";
import {
  addFreedTime,
  type FollowUpEntry,
  findFollowUp,
  listFollowUpsOf,
  replaceFollowUp,
  updateFollowUp,
} from "~/store/follow-ups";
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
  if (change.action === "wants-earlier") return { reason: "earlier", dueOn: today };
  if (after.status === before.status && after.wantsEarlier === before.wantsEarlier) return undefined;
  return after.status === "missed" ? { reason: "no-show", dueOn: firstDue("no-show", day) } : null;
}

/** Call as a visit gives up its time. */
export function freeTimeOf({ db, clock }: ActionContext, { id, appointment }: StoredRequest): void {
  const at = clock();
  if (appointment?.status === "confirmed" && startOf(appointment) > at) addFreedTime(db, id, { ...appointment, at });
}

export function followChange(
  context: ActionContext,
  before: StoredRequest,
  after: StoredRequest,
  change: Change,
): void {
  const { db, clock } = context;
  const [was, is] = [before.appointment, after.appointment];
  const stands = is && was && is.status !== "cancelled" && isSameTime(is, was);
  if (!stands) freeTimeOf(context, before);
  const planned = plannedAfter(before, after, change, momentAt(clock()).date);
  const present = is && planned && planned.reason !== "earlier" && findFollowUp(db, "appointmentId", is.id)?.followUp;
  // The same tap again must not forget her tries, or mail her twice.
  const isSame = present && present.reason === planned.reason && present.dueOn === planned.dueOn;
  if (is && planned !== undefined && !isSame) replaceFollowUp(db, is.id, planned);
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
  addMessages(db, [
    {
      ...message,
      requestId: consent.id,
      appointmentId,
      revision: id,
      dueAt,
      stopToken: randomBytes(16).toString("hex"),
    },
  ]);
}

/** Call after any change to which appointments a patient has, or to how they stand. */
export function refreshFollowUps(context: ActionContext, patientId: number): void {
  const { db } = context;
  const requests = listBookedFor(db, patientId);
  const visits = requests.flatMap(({ appointment }) => appointment ?? []);
  const continued = continuedVisit(visits);
  if (continued && !findFollowUp(db, "appointmentId", continued.id))
    replaceFollowUp(db, continued.id, { reason: "sitting", dueOn: firstDue("sitting", continued.date) });
  const entries = listFollowUpsOf(db, patientId);
  const all = entries.map(({ followUp }) => followUp);
  const open = entries.filter(({ followUp }) => isOpen(followUp, visits, all));
  for (const entry of entries)
    if (entry.followUp.open !== open.includes(entry))
      updateFollowUp(db, entry.followUp.id, { open: open.includes(entry) });
  const recall = open.find(({ followUp }) => followUp.reason === "recall");
  queueRecallMail(context, requests, recall);
}
