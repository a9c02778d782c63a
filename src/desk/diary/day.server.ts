import { cardsOf } from "~/desk/cards/cards.server";
import type { DeskContext } from "~/desk/context.server";
import { renderPage } from "~/desk/shell/render.server";
import { branchDay, branchName } from "~/domain/appointment-times";
import { dateOrNull } from "~/domain/parse";
import { type IsoDate, momentAt } from "~/domain/time";
import { listAppointments } from "~/store/appointments";
import { countAsking } from "~/store/inbox";
import DayPage from "./day.page";

export function chosenDay({ answers, now }: DeskContext): IsoDate {
  const date = dateOrNull(answers.line("date"));
  return date?.startsWith("2") ? date : momentAt(now).date;
}

export function dayPage(context: DeskContext): Promise<void> {
  const { db, clinic, answers, format } = context;
  const date = chosenDay(context);
  const cards = cardsOf(listAppointments(db, date, date, ["confirmed", "attended", "missed"]), context);
  // A visit at a branch that has since left the content still needs seeing.
  const all = new Set([
    ...clinic.branches.map(({ id }) => id),
    ...cards.flatMap(({ appointment }) => appointment?.branch ?? []),
  ]);
  const branch = all.has(answers.line("branch")) ? answers.line("branch") : null;
  return renderPage(context, format.day(date), DayPage, {
    date,
    today: momentAt(context.now).date,
    branch,
    sheets: (branch ? [branch] : [...all]).map((id) => ({
      id,
      name: branchName(clinic, id),
      hours: format.spans(branchDay(clinic, id, date).spans),
      cards: cards.filter(({ appointment }) => appointment?.branch === id),
    })),
    unconfirmed: countAsking(db, date),
  });
}
