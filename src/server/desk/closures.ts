import { closeBranch, reopenBranch } from "~/actions/closures";
import type { Closure } from "~/domain/clinic";
import type { Span } from "~/domain/hours";
import type { FieldValues } from "~/domain/preselect";
import type { StoredRequest } from "~/domain/stored-request";
import { momentAt } from "~/domain/time";
import { needsMoving, readClockTime, readComingDay, stillFits } from "~/domain/visit-times";
import { listConfirmedTimes, listVisits } from "~/store/appointments";
import { listClosures } from "~/store/closures";
import ClosuresPage from "~/web/desk/pages/closures";
import { deskPaths } from "~/web/desk/paths";
import type { Call } from "./call";
import { cardsOf } from "./cards";
import { momentText } from "./describe";
import { goTo, show } from "./show";

/** Confirmed visits still to come that no longer fit their branch's hours, soonest first. */
export function visitsToMove({ db, clinic, now }: Call): StoredRequest[] {
  const lost = listConfirmedTimes(db, momentAt(now).date).filter((one) => !stillFits(clinic, one));
  return [...new Set(lost.map(({ date }) => date))]
    .sort()
    .flatMap((date) => listVisits(db, date, date, ["confirmed"]))
    .filter((request) => needsMoving(clinic, request, now));
}

function showClosures(call: Call, values: FieldValues, status: number): Promise<void> {
  const stored = listClosures(call.db);
  // The desk's own come after the content's.
  const fromContent = call.clinic.closures.slice(0, call.clinic.closures.length - stored.length);
  const closures = [
    ...fromContent.map((closure) => ({ closure, id: null, by: "Set in the content folder, in clinic.yaml" })),
    ...stored.map(({ id, who, at, ...closure }) => ({ closure, id, by: `Set by ${who}, ${momentText(at, call)}` })),
  ]
    .filter(({ closure }) => closure.lastDay >= momentAt(call.now).date)
    .sort((a, b) => a.closure.firstDay.localeCompare(b.closure.firstDay));
  const props = { closures, toMove: cardsOf(visitsToMove(call), call), form: { values, errors: call.answers.errors } };
  return show(call, "Closures", ClosuresPage, props, status);
}

export function closuresPage(call: Call): Promise<void> {
  return showClosures(call, call.draft, 200);
}

function readHours({ answers }: Call): Span | null {
  if (!answers.line("from") && !answers.line("to")) return null;
  const from = readClockTime(answers, "from");
  const to = readClockTime(answers, "to");
  if (from === null || to === null) return null;
  return from < to ? { from, to } : answers.refuse("to", "The closure must end after it starts.");
}

function readClosure(call: Call): Closure | null {
  const { answers, clinic } = call;
  const ids = clinic.branches.map(({ id }) => id);
  const branch = answers.oneOf("branch", ["all", ...ids], "Choose which branch closes.");
  const firstDay = readComingDay(answers, "firstDay", call);
  const lastDay = answers.line("lastDay") ? readComingDay(answers, "lastDay", call) : firstDay;
  if (firstDay && lastDay && lastDay < firstDay) answers.refuse("lastDay", "The last day cannot be before the first.");
  const rest = { branch: branch === "all" ? null : branch, hours: readHours(call), reason: answers.line("reason") };
  return firstDay && lastDay && !call.answers.hasRefusals ? { firstDay, lastDay, ...rest } : null;
}

export async function postClosure(call: Call): Promise<void> {
  const closure = readClosure(call);
  if (!closure) return showClosures(call, call.values, 400);
  await closeBranch(call.services, closure, call.who);
  goTo(call, deskPaths.closures, { said: "closed" });
}

export async function postReopening(call: Call): Promise<void> {
  await reopenBranch(call.services, Number(call.answers.line("id")));
  goTo(call, deskPaths.closures, { said: "reopened" });
}
