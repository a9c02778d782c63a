import { cardsOf } from "~/desk/cards/cards.server";
import { momentText } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import { renderPage } from "~/desk/shell/render.server";
import { needsMoving, nextOpenDay } from "~/domain/appointment-times";
import type { Action } from "~/domain/changes";
import { isForPatient } from "~/domain/message";
import type { StoredRequest } from "~/domain/stored-request";
import { addDays, momentAt } from "~/domain/time";
import { listAppointments } from "~/store/appointments";
import { historyOf, latestEntry } from "~/store/history";
import { messagesAbout } from "~/store/outbox";
import RemindersPage from "./reminders.page";

const DAYS_A_YES_HOLDS = 3;

/** A reminder, and whatever calls for a new one. */
const REMINDER_STEPS: Action[] = ["reminded", "confirmed", "moved", "restored", "contact-corrected"];

/** A yes from weeks ago is no reason to leave out the reminder. */
function saidComingLately({ db }: DeskContext, { id, appointment }: StoredRequest): boolean {
  const said = latestEntry(db, [id], ["coming"]);
  return Boolean(said && appointment && momentAt(said.at).date >= addDays(appointment.date, -DAYS_A_YES_HOLDS));
}

/** How the patient is being reminded of the visit as it now stands. Empty while that is left to staff. */
function reminderOf(context: DeskContext, request: StoredRequest, companions: StoredRequest[]): string {
  const { db, clinic, now } = context;
  // Whoever was reminded must now be told not to come.
  if (needsMoving(clinic, request, now)) return "";
  const entry = [request, ...companions]
    .flatMap(({ id }) => historyOf(db, id))
    .sort((a, b) => a.id - b.id)
    .findLast(({ action }) => REMINDER_STEPS.includes(action));
  if (request.saidComing && saidComingLately(context, request)) return "Said they are coming";
  if (entry?.action === "reminded") return `Reminded by ${entry.who}`;
  const mails = messagesAbout(db, request.id).filter(({ kind }) => isForPatient(kind));
  const mail = mails.find((one) => one.kind === "reminder" && one.revision === request.revision);
  // A companion who has been moved since is not covered by it.
  const isOvertaken = mail && entry && entry.requestId !== request.id && entry.at > mail.dueAt;
  if (mail?.state === "sent") return isOvertaken ? "" : "Reminded by e-mail";
  // If the last mail to her did not go, the next one cannot be counted on.
  const lastTried = mails.findLast(({ state, problem }) => state === "sent" || problem);
  if (lastTried && lastTried.state !== "sent") return "";
  return mail?.state === "waiting" && mail.dueAt > now ? `E-mail planned for ${momentText(mail.dueAt, context)}` : "";
}

/** The first person's reminder covers those who come on her day. Anyone else needs her own. */
function byFamily(
  visits: StoredRequest[],
  { clinic, now }: DeskContext,
): { lead: StoredRequest; companions: StoredRequest[] }[] {
  const covers = (lead: StoredRequest, one: StoredRequest): boolean =>
    one.party === lead.id &&
    one.appointment?.date === lead.appointment?.date &&
    !lead.flag &&
    ![lead, one].some((visit) => needsMoving(clinic, visit, now));
  const companions = visits.filter(({ party }) => party);
  const families = visits.map((lead) => ({ lead, companions: companions.filter((one) => covers(lead, one)) }));
  const covered = new Set(families.flatMap((family) => family.companions));
  return families.filter(({ lead }) => !covered.has(lead));
}

/** Lists each branch's visits up to its next open day, as nobody may be at the desk before then. */
export function remindersPage(context: DeskContext): Promise<void> {
  const { db, clinic, now } = context;
  const today = momentAt(now).date;
  const first = addDays(today, 1);
  const lastAt = new Map(clinic.branches.map(({ id }) => [id, nextOpenDay(clinic, id, today)]));
  const last = [...lastAt.values()].sort().at(-1) ?? first;
  const appointments = listAppointments(db, first, last, ["confirmed"]).filter(
    ({ appointment }) => appointment && appointment.date <= (lastAt.get(appointment.branch) ?? last),
  );
  const families = byFamily(appointments, context);
  const cards = cardsOf(
    families.map(({ lead }) => lead),
    context,
    "reminder",
  );
  const rows = families.flatMap(({ lead, companions }, index) => {
    const card = cards[index];
    if (!card) return [];
    const others = companions.map(
      ({ name, appointment }) => appointment && `${name} at ${context.format.time(appointment.time)}`,
    );
    const about = [card.about, others.length > 0 && `with ${others.join(", ")}`].filter(Boolean).join(" · ");
    return { card: { ...card, about }, reminder: reminderOf(context, lead, companions) };
  });
  return renderPage(context, "Reminders", RemindersPage, { first, last, rows });
}
