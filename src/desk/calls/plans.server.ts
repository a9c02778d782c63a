// A patient's follow-ups in staff's words.
import { entryKey } from "~/actions/calls";
import { recallConsentOf, speaksFor } from "~/actions/recall-consent";
import { dayText } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import { startOf } from "~/domain/appointment";
import { hasLapsed, isOvertaken, MOST_TRIES, nextCallDay } from "~/domain/follow-up";
import type { StoredRequest } from "~/domain/stored-request";
import { momentAt } from "~/domain/time";
import { listBookedFor } from "~/store/appointments";
import { type FollowUpEntry, listFollowUpsOf } from "~/store/follow-ups";
import { findPatient } from "~/store/patients";
import type { Plans } from "./next-step";

export function reasonText({ followUp, request }: FollowUpEntry, context: DeskContext): string {
  const day = dayText(request.appointment.date, context);
  return {
    recall: `Check-up due ${dayText(followUp.dueOn, context)}`,
    sitting: `Needs another sitting after ${day}`,
    "no-show": `Missed ${day}`,
    earlier: `Would come earlier than ${day}, ${context.format.time(request.appointment.time)}`,
    nothing: `Nothing more is needed after ${day}`,
  }[followUp.reason];
}

/** What happens after a try or a stop. Empty before either. */
export function progressText({ followUp }: FollowUpEntry, context: DeskContext): string {
  const { tries, stoppedAt, triedAt, open, reason } = followUp;
  if (stoppedAt !== null) return "No more calls.";
  if (tries >= MOST_TRIES) return `Tried ${MOST_TRIES} times. No more calls.`;
  if (triedAt === null || !open) return "";
  const again = nextCallDay(followUp);
  if (again <= momentAt(context.now).date) return `Last tried ${dayText(momentAt(triedAt).date, context)}.`;
  return `Back on ${dayText(again, context)}, ${reason === "earlier" ? "or when another time comes free" : "if still unbooked"}.`;
}

/** `from` is the request on screen, which takes a change of consent and shows that nothing follows it. */
export function plansOf(context: DeskContext, patientId: number, from?: StoredRequest): Plans {
  const { db, now, server } = context;
  const patient = findPatient(db, patientId);
  const requests = listBookedFor(db, patientId);
  const visits = requests.flatMap(({ appointment }) => appointment ?? []);
  const entries = listFollowUpsOf(db, patientId);
  const all = entries.map(({ followUp }) => followUp);
  const standing = entries.filter(({ followUp }) => !isOvertaken(followUp, visits, all));
  const calls = standing.filter(
    ({ followUp }) => followUp.reason !== "nothing" && !hasLapsed(followUp, momentAt(now).date),
  );
  const textOf = (entry: FollowUpEntry): string =>
    `${reasonText(entry, context)}. ${progressText(entry, context)}`.trim();
  const [next] = visits
    .filter((visit) => visit.status === "confirmed" && startOf(visit) > now)
    .sort((a, b) => startOf(a) - startOf(b));

  const consent = patient && recallConsentOf(db, patient, requests);
  const mailed = from?.email ? from : (consent ?? requests.find((one) => patient && speaksFor(patient, one)));
  const email = (consent ?? mailed)?.email;
  const shown = entries.filter(
    (entry) => entry.request.id === from?.id || (entry.followUp.open && calls.includes(entry)),
  );
  return {
    lines: [...(next ? [`Booked for ${dayText(next.date, context)}.`] : []), ...shown.map(textOf)],
    calls: calls.map((entry) => ({ key: entryKey(entry.followUp), text: textOf(entry), isOpen: entry.followUp.open })),
    recallMail:
      mailed && email && (consent || server.delivery.canMail())
        ? { isAgreed: Boolean(consent), email, request: { id: mailed.id, version: mailed.version } }
        : null,
  };
}
