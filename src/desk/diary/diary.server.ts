import { diaryOf } from "~/actions/plan-booking";
import type { DeskContext } from "~/desk/context.server";
import { renderPage } from "~/desk/shell/render.server";
import { isStated } from "~/domain/diary";
import type { StoredRequest } from "~/domain/stored-request";
import { addDays, type IsoDate, momentAt, weekdayOf } from "~/domain/time";
import { listAsking } from "~/store/inbox";
import { dentistOptions } from "./advice.server";
import { chosenDay } from "./day.server";
import DiaryPage from "./diary.page";
import { type BareColumn, branchesOf, columnsOf, isShown, listVisits, withCards } from "./diary-columns.server";
import type { Asking, WeekRow } from "./diary-model";

/** For each day. The inbox has the rest. */
const MOST_ASKING = 20;
const STEP = { least: 15, most: 30 };

/** Turns each day's columns into each dentist's days. */
function byDentist(days: BareColumn[][]): BareColumn[][] {
  return (days[0] ?? []).map((_, index) => days.flatMap((columns) => columns[index] ?? []));
}

function weekRow(columns: BareColumn[]): WeekRow {
  const { branch, dentist, name } = columns[0] as BareColumn;
  const days = columns.map(({ date, periods, booked }) => ({ date, periods, visits: booked.length }));
  return { branch, dentist, name, days };
}

function askingOf({ id, name, time, branch, dentist, urgent }: StoredRequest, date: IsoDate): Asking {
  return { id, name, date, time, branch, dentist, urgent };
}

export function diaryPage(context: DeskContext): Promise<void> {
  const { server, db, clinic, answers, format, now } = context;
  const date = chosenDay(context);
  const view = answers.line("view") === "week" ? ("week" as const) : null;
  const first = view ? addDays(date, -weekdayOf(date)) : date;
  const last = view ? addDays(first, 6) : date;
  const dates = Array.from({ length: view ? 7 : 1 }, (_, ahead) => addDays(first, ahead));
  const diary = diaryOf(server, first, last);
  const visits = listVisits(context, first, last);
  const branches = branchesOf(context, visits);
  const branch = branches.find((id) => id === answers.line("branch")) ?? null;
  const dentists = dentistOptions(context);
  const dentist = (view && dentists.find(({ id }) => id === answers.line("dentist"))?.id) ?? null;

  const rows = (branch ? [branch] : branches)
    .flatMap((id) => byDentist(dates.map((day) => columnsOf(diary, visits, id, day))))
    .filter((row) => (dentist ? row[0]?.dentist === dentist : true) && row.some(isShown));
  // A week has room for the visits of one dentist at one branch. For more it gives a summary.
  const isSummary = view !== null && rows.length > 1;
  const title = view ? `Week of ${format.day(first)}` : format.day(date);
  return renderPage(context, title, DiaryPage, {
    query: { date, view, branch, dentist },
    today: momentAt(now).date,
    dates,
    dentists,
    step: isStated(diary) ? STEP.least : Math.min(Math.max(clinic.slotMinutes, STEP.least), STEP.most),
    columns: isSummary ? [] : rows.flat().map((column) => withCards(context, column)),
    summary: isSummary ? rows.map(weekRow) : [],
    asking: dates.flatMap((day) => listAsking(db, day, branch, MOST_ASKING).map((one) => askingOf(one, day))),
    mostAsking: MOST_ASKING,
  });
}
