import { closeBranch, reopenBranch } from "~/actions/closures";
import { cardsOf } from "~/desk/cards/cards.server";
import { momentText } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import { type Closure, onlyBranch } from "~/domain/clinic";
import type { FieldValues } from "~/domain/field-values";
import { momentAt } from "~/domain/time";
import { listClosures } from "~/store/closures";
import ClosuresPage from "./closures.page";
import { appointmentsToMove, readDaysOff } from "./time-off.server";

function showClosures(context: DeskContext, values: FieldValues, status: number): Promise<void> {
  const stored = listClosures(context.db);
  // The desk's own come after the content's.
  const fromContent = context.clinic.closures.slice(0, context.clinic.closures.length - stored.length);
  const closures = [
    ...fromContent.map((closure) => ({ closure, id: null, by: "Set by the owner, under Clinic and hours" })),
    ...stored.map(({ id, who, at, ...closure }) => ({ closure, id, by: `Set by ${who}, ${momentText(at, context)}` })),
  ]
    .filter(({ closure }) => closure.lastDay >= momentAt(context.now).date)
    .sort((a, b) => a.closure.firstDay.localeCompare(b.closure.firstDay));
  const props = {
    closures,
    toMove: cardsOf(appointmentsToMove(context), context).filter(({ inClosure }) => inClosure),
    form: { values, errors: context.answers.errors },
  };
  return renderPage(context, "Closures", ClosuresPage, props, status);
}

export function closuresPage(context: DeskContext): Promise<void> {
  return showClosures(context, context.draft, 200);
}

function readClosure(context: DeskContext): Closure | null {
  const { answers, clinic } = context;
  const ids = clinic.branches.map(({ id }) => id);
  const branch = onlyBranch(clinic) ? "all" : answers.oneOf("branch", ["all", ...ids], "Choose which branch closes.");
  const days = readDaysOff(context);
  const reason = answers.line("reason");
  return days && !answers.hasErrors ? { ...days, branch: branch === "all" ? null : branch, reason } : null;
}

export async function postClosure(context: DeskContext): Promise<void> {
  const closure = readClosure(context);
  if (!closure) return showClosures(context, context.values, 400);
  await closeBranch(context.server, closure, context.who);
  redirectTo(context, deskPaths.closures, { said: "closed" });
}

export async function postReopening(context: DeskContext): Promise<void> {
  await reopenBranch(context.server, Number(context.answers.line("id")));
  redirectTo(context, deskPaths.closures, { said: "reopened" });
}
