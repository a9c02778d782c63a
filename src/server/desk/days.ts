import type { DeskRequest } from "~/domain/desk";
import { addDays, type IsoDate, momentAt } from "~/domain/time";
import { dateOrNull } from "~/domain/typed";
import { branchDay, branchName, fallsInClosure } from "~/domain/visit-times";
import { historyOf } from "~/store/history";
import { countAsking, listVisits } from "~/store/inbox";
import { messagesAbout } from "~/store/outbox";
import DayPage from "~/web/desk/pages/day";
import RemindersPage from "~/web/desk/pages/reminders";
import type { Call } from "./call";
import { bookedOn, cardsOf } from "./cards";
import { show } from "./show";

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
  call.response.json(bookedOn(call, chosenDay(call)));
}

/** Who has already been reminded of the visit as it now stands, if anyone. */
function reminderOf({ db, clinic }: Call, { id, revision, visit }: DeskRequest): string {
  const entry = historyOf(db, id).findLast(({ action }) => ["reminded", "confirmed", "moved"].includes(action));
  if (entry?.action === "reminded") return `Reminded by ${entry.who}`;
  // The outbox sends no reminder of a time that has been closed.
  if (visit && fallsInClosure(clinic, visit)) return "";
  const mail = messagesAbout(db, id).find((one) => one.kind === "reminder" && one.revision === revision);
  if (mail?.state === "sent") return "Reminded by e-mail";
  return mail?.state === "waiting" && !mail.problem ? "An e-mail goes out this morning" : "";
}

export function remindersPage(call: Call): Promise<void> {
  const date = addDays(momentAt(call.now).date, 1);
  const visits = listVisits(call.db, date, date, ["confirmed"]);
  const reminders = visits.map((request) => reminderOf(call, request));
  const rows = cardsOf(visits, call, "reminder").map((card, index) => ({ card, reminder: reminders[index] ?? "" }));
  return show(call, "Reminders", RemindersPage, { date, rows });
}
