import { diaryOf } from "~/actions/plan-booking";
import type { DeskContext } from "~/desk/context.server";
import { renderPage } from "~/desk/shell/render.server";
import { branchDay, branchName } from "~/domain/appointment-times";
import { dateOrNull } from "~/domain/parse";
import { type IsoDate, momentAt } from "~/domain/time";
import { countAsking } from "~/store/inbox";
import DayPage from "./day.page";
import { branchesOf, columnsOf, isShown, listVisits, withCards } from "./diary-columns.server";

export function chosenDay({ answers, now }: DeskContext): IsoDate {
  const date = dateOrNull(answers.line("date"));
  return date?.startsWith("2") ? date : momentAt(now).date;
}

export function dayPage(context: DeskContext): Promise<void> {
  const { server, db, clinic, answers, format } = context;
  const date = chosenDay(context);
  const diary = diaryOf(server, date, date);
  const visits = listVisits(context, date, date);
  const all = branchesOf(context, visits);
  const branch = all.find((id) => id === answers.line("branch")) ?? null;
  return renderPage(context, format.day(date), DayPage, {
    date,
    today: momentAt(context.now).date,
    branch,
    branches: (branch ? [branch] : all).map((id) => ({
      id,
      name: branchName(clinic, id),
      hours: format.spans(branchDay(clinic, id, date).spans),
      columns: columnsOf(diary, visits, id, date)
        .filter(isShown)
        .map((column) => withCards(context, column)),
    })),
    unconfirmed: countAsking(db, date),
  });
}
