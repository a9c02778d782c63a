import type { Action } from "~/domain/desk";
import type { StoredRequest } from "~/domain/stored-request";
import { addDays, type IsoDate, momentAt } from "~/domain/time";
import { dateOrNull } from "~/domain/typed";
import { branchDay, branchName, needsMoving, nextOpenDay } from "~/domain/visit-times";
import { bookedOn, listVisits } from "~/store/appointments";
import { historyOf } from "~/store/history";
import { countAsking } from "~/store/inbox";
import { messagesAbout } from "~/store/outbox";
import DayPage from "~/web/desk/pages/day";
import RemindersPage from "~/web/desk/pages/reminders";
import type { Call } from "./call";
import { cardsOf } from "./cards";
import { momentText } from "./describe";
import { show } from "./show";

/** A reminder, and whatever calls for a new one. */
const REMINDER_STEPS: Action[] = ["reminded", "confirmed", "moved", "restored", "contact-corrected"];

function chosenDay({ answers, now }: Call): IsoDate {
  const date = dateOrNull(answers.line("date"));
  return date?.startsWith("2") ? date : momentAt(now).date;
}

export function dayPage(call: Call): Promise<void> {
  const { db, clinic, answers, format } = call;
  const date = chosenDay(call);
  const cards = cardsOf(listVisits(db, date, date, ["confirmed", "attended", "missed"]), call);
  // A visit at a branch that has since left the content still needs seeing.
  const all = new Set([...clinic.branches.map(({ id }) => id), ...cards.flatMap(({ visit }) => visit?.branch ?? [])]);
  const branch = all.has(answers.line("branch")) ? answers.line("branch") : null;
  return show(call, format.day(date), DayPage, {
    date,
    today: momentAt(call.now).date,
    branch,
    sheets: (branch ? [branch] : [...all]).map((id) => ({
      id,
      name: branchName(clinic, id),
      hours: format.spans(branchDay(clinic, id, date).spans),
      cards: cards.filter(({ visit }) => visit?.branch === id),
    })),
    unconfirmed: countAsking(db, date),
  });
}

export function bookedOnDay(call: Call): void {
  call.response.json(bookedOn(call.db, chosenDay(call)));
}

/** How the patient is being reminded of the visit as it now stands. Empty while that is left to staff. */
function reminderOf(call: Call, request: StoredRequest): string {
  const { db, clinic, now } = call;
  // Whoever was reminded must now be told not to come.
  if (needsMoving(clinic, request, now)) return "";
  const entry = historyOf(db, request.id).findLast(({ action }) => REMINDER_STEPS.includes(action));
  if (entry?.action === "reminded") return `Reminded by ${entry.who}`;
  const mail = messagesAbout(db, request.id).find(
    (one) => one.kind === "reminder" && one.revision === request.revision,
  );
  if (mail?.state === "sent") return "Reminded by e-mail";
  return mail?.state === "waiting" && mail.dueAt > now ? `E-mail planned for ${momentText(mail.dueAt, call)}` : "";
}

/** Lists each branch's visits up to its next open day, as nobody may be at the desk before then. */
export function remindersPage(call: Call): Promise<void> {
  const { db, clinic, now } = call;
  const today = momentAt(now).date;
  const first = addDays(today, 1);
  const lastAt = new Map(clinic.branches.map(({ id }) => [id, nextOpenDay(clinic, id, today)]));
  const last = [...lastAt.values()].sort().at(-1) ?? first;
  const visits = listVisits(db, first, last, ["confirmed"]).filter(
    ({ visit }) => visit && visit.date <= (lastAt.get(visit.branch) ?? last),
  );
  const reminders = visits.map((request) => reminderOf(call, request));
  const rows = cardsOf(visits, call, "reminder").map((card, index) => ({ card, reminder: reminders[index] ?? "" }));
  return show(call, "Reminders", RemindersPage, { first, last, rows });
}
