import { enterLeave, withdrawLeave } from "~/actions/closures";
import { diaryOf } from "~/actions/plan-booking";
import { cardsOf } from "~/desk/cards/cards.server";
import { dayText, dentistName, momentText } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import type { DentistOption } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import { dentistsFor, diaryDay, isFree } from "~/domain/diary";
import type { FieldValues } from "~/domain/field-values";
import type { StoredRequest } from "~/domain/stored-request";
import { momentAt } from "~/domain/time";
import { listLeave } from "~/store/leave";
import { dentistOptions } from "./advice.server";
import LeavePage from "./leave.page";
import { appointmentsToMove, readDaysOff } from "./time-off.server";

/** The dentists who do this visit's treatment and are free at its time. */
function couldTakeOver({ server }: DeskContext, { id, appointment }: StoredRequest): DentistOption[] {
  if (!appointment) return [];
  const { branch, date, time, treatments, minutes } = appointment;
  const day = diaryDay(diaryOf(server, date, date, [id]), branch, date);
  return dentistsFor(day.dentists, day.diary.treatments, treatments)
    .filter((one) => isFree(day, time, [{ treatments, minutes, dentist: one.id }]))
    .map(({ id, name }) => ({ id, name }));
}

function showLeave(context: DeskContext, values: FieldValues, status: number): Promise<void> {
  const { db, format, now, answers } = context;
  const requests = appointmentsToMove(context);
  const toMove = cardsOf(requests, context).filter(({ needsDentist }) => needsDentist);
  const stranded = requests.filter(({ id }) => toMove.some((card) => card.id === id));
  const leave = listLeave(db, momentAt(now).date).map(({ id, dentist, firstDay, lastDay, hours, who, at }) => ({
    id,
    dentist: dentistName(context, dentist),
    when: [
      [...new Set([firstDay, lastDay])].map((day) => dayText(day, context)).join(" to "),
      hours && format.spans([hours]),
    ]
      .filter(Boolean)
      .join(", "),
    by: `Entered by ${who}, ${momentText(at, context)}`,
  }));
  const props = {
    dentists: dentistOptions(context),
    leave,
    toMove,
    takers: Object.fromEntries(stranded.map((request) => [request.id, couldTakeOver(context, request)])),
    form: { values, errors: answers.errors },
  };
  return renderPage(context, "Leave", LeavePage, props, status);
}

export function leavePage(context: DeskContext): Promise<void> {
  return showLeave(context, context.draft, 200);
}

export async function postLeave(context: DeskContext): Promise<void> {
  const { answers, server, who } = context;
  if (answers.line("withdraw")) {
    await withdrawLeave(server, Number(answers.line("withdraw")));
    return redirectTo(context, deskPaths.leave, { said: "back" });
  }
  const ids = dentistOptions(context).map(({ id }) => id);
  const dentist = answers.oneOf("dentist", ids, "Choose who is away.");
  const days = readDaysOff(context);
  if (!dentist || !days || answers.hasErrors) return showLeave(context, context.values, 400);
  await enterLeave(server, { dentist, ...days }, who);
  redirectTo(context, deskPaths.leave, { said: "away" });
}
