import { entryKey, recordCall } from "~/actions/calls";
import { cardsOf } from "~/desk/cards/cards.server";
import { dayText } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import { MOST_CALLS_COUNTED } from "~/desk/model";
import { deskPaths, patientPath, requestPath } from "~/desk/paths";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import type { AppointmentTime } from "~/domain/appointment";
import { timeValue } from "~/domain/appointment-times";
import { CALL_ACTIONS } from "~/domain/changes";
import { dayAndTime, describeRequest } from "~/domain/describe";
import { type CallReason, MOST_TRIES } from "~/domain/follow-up";
import { withQuery } from "~/domain/paths";
import type { Phone } from "~/domain/phone";
import { asBooked, isUnanswered, type StoredRequest } from "~/domain/stored-request";
import { addDays, instantAt, momentAt } from "~/domain/time";
import { countDue, type FollowUpEntry, listDue, listDueOn, listHandled, listUnplanned } from "~/store/follow-ups";
import { listOpenFrom } from "~/store/inbox";
import { messagesAboutAppointments } from "~/store/outbox";
import CallsPage, { type Call, type CallLine } from "./calls.page";
import { earlierOffers } from "./earlier.server";
import { progressText, reasonText } from "./plans.server";
import { callContacts } from "./whatsapp.server";

/** The rest follow as these are done. */
const CALLS_SHOWN = 30;
const UNPLANNED = { days: 30, shown: 10 };

export type DueEntry = FollowUpEntry & { offer?: AppointmentTime };

function phoneOf({ patient }: FollowUpEntry): Phone | null {
  return patient.bookerPhone ?? patient.phone;
}

/** A family is one call. */
function byFamily<Entry extends FollowUpEntry>(entries: Entry[]): Entry[][] {
  const families = new Map<Phone | number, Entry[]>();
  for (const entry of entries) {
    const family = families.getOrInsert(phoneOf(entry) ?? entry.patient.id, []);
    if (!family.some(({ followUp }) => followUp.id === entry.followUp.id)) family.push(entry);
  }
  return [...families.values()];
}

function lineOf(entry: DueEntry, isMailed: boolean, context: DeskContext): CallLine {
  const { followUp, patient, request, offer } = entry;
  const { treatments, branch } = describeRequest(asBooked(request), context);
  const isRecall = followUp.reason === "recall";
  return {
    key: entryKey(followUp),
    reason: followUp.reason as CallReason,
    name: patient.name,
    href: patientPath(patient.id),
    text: reasonText(entry, context),
    detail: [
      [isRecall ? `Seen ${dayText(request.appointment.date, context)}` : treatments, branch]
        .filter(Boolean)
        .join(" · "),
      followUp.tries > 0 && `Try ${followUp.tries + 1} of ${MOST_TRIES}. ${progressText(entry, context)}`,
      isMailed && "A reminder was e-mailed.",
    ].filter((line): line is string => Boolean(line)),
    offer: offer && {
      when: dayAndTime(offer, context.format),
      href: withQuery(requestPath(request.id), { date: offer.date, time: timeValue(offer.time) }),
    },
  };
}

/** A request with her name spelt another way does not clear her entry, so staff must see it. */
function openText(request: StoredRequest, context: DeskContext): string {
  const { name, appointment } = request;
  return appointment
    ? `${name} is booked for ${dayText(appointment.date, context)}`
    : `${name} is waiting in the inbox`;
}

function callsOf(context: DeskContext, offers: DueEntry[]): Call[] {
  const { db, now } = context;
  const today = momentAt(now).date;
  const first = byFamily([...offers, ...listDue(db, today, CALLS_SHOWN)])
    .slice(0, CALLS_SHOWN)
    .flat();
  const phones = [...new Set(first.flatMap((entry) => phoneOf(entry) ?? []))];
  const onPhones = listDueOn(db, today, phones).filter((entry) => phones.some((one) => one === phoneOf(entry)));
  const isRecallDue = ({ followUp }: FollowUpEntry): boolean => followUp.reason === "recall" && followUp.dueOn <= today;
  // A check-up that is nearly due joins a relative's that is.
  const relatives = onPhones.filter(
    (entry) =>
      entry.followUp.dueOn <= today || onPhones.some((one) => isRecallDue(one) && phoneOf(one) === phoneOf(entry)),
  );
  const families = byFamily<DueEntry>([...first, ...relatives]);
  const ids = families.flat().map(({ followUp }) => followUp.appointmentId);
  const mailed = messagesAboutAppointments(db, ids, "recall").filter(({ state }) => state === "sent");
  const open = listOpenFrom(db, phones).filter((one) => isUnanswered(one) || (one.appointment?.date ?? "") >= today);

  return families.map((family) => {
    const [phone] = family.map(phoneOf);
    const isMailed = ({ followUp }: DueEntry): boolean => mailed.some(({ revision }) => revision === followUp.id);
    const others = open.filter((one) => one.phone === phone && !family.some(({ request }) => request.id === one.id));
    return {
      contact: callContacts(family, context)[0] ?? null,
      email: family.find(({ patient }) => patient.email)?.patient.email ?? null,
      lines: family.map((entry) => lineOf(entry, isMailed(entry), context)),
      open: others.slice(0, 3).map((one) => ({ href: requestPath(one.id), text: openText(one, context) })),
    };
  });
}

export function countToCall(context: DeskContext, offers: DueEntry[] = earlierOffers(context)): number {
  return offers.length + countDue(context.db, momentAt(context.now).date, MOST_CALLS_COUNTED + 1);
}

export function callsPage(context: DeskContext): Promise<void> {
  const { db, now } = context;
  const today = momentAt(now).date;
  const offers = earlierOffers(context);
  const calls = callsOf(context, offers);
  const listed = calls.flatMap(({ lines }) => lines.map(({ key }) => key));
  const handled = listHandled(db, instantAt(today)).filter(({ followUp }) => !listed.includes(entryKey(followUp)));
  const lastAt = ({ followUp }: FollowUpEntry): number => followUp.stoppedAt ?? followUp.triedAt ?? 0;
  const unplanned = listUnplanned(db, addDays(today, -UNPLANNED.days), today, UNPLANNED.shown);
  return renderPage(context, "Calls", CallsPage, {
    calls,
    hasMore: countToCall(context, offers) > listed.length,
    done: byFamily(handled.sort((a, b) => lastAt(b) - lastAt(a)))
      .slice(0, CALLS_SHOWN)
      .map((family) => ({
        keys: family.map(({ followUp }) => entryKey(followUp)),
        names: [...new Set(family.map(({ patient }) => patient.name))].join(", "),
        text: [...new Set(family.map((entry) => progressText(entry, context) || "Booked."))].join(" "),
      })),
    unplanned: cardsOf(unplanned, context).map(({ id, version, name, when, about }) => ({
      id,
      version,
      name,
      when,
      about,
    })),
  });
}

export async function postCall(context: DeskContext): Promise<void> {
  const { answers, server, who } = context;
  const action = CALL_ACTIONS.find((one) => one === answers.line("action"));
  const changed = action && (await recordCall(server, answers.all("entry"), action, who));
  redirectTo(context, answers.line("back", 2000) || deskPaths.calls, { said: changed ? action : "call-unchanged" });
}
