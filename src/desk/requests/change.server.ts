// Every change that staff make to a request is a post to that request's address.

import type { NotChanged } from "~/actions/change-by-staff";
import { changeByStaff } from "~/actions/change-by-staff";
import { describeConflict } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import { readBooking } from "~/desk/diary/advice.server";
import { requestPath } from "~/desk/paths";
import { redirectTo, showMissing } from "~/desk/shell/render.server";
import { RECALL_MONTHS } from "~/domain/follow-up";
import type { StoredRequest } from "~/domain/stored-request";
import { requestIdOf, showRequest } from "./request.server";

export const WARNED = "Not saved yet: that time is not free. See why below, then choose another or book it anyway.";

function showNotChanged(context: DeskContext, request: StoredRequest, notChanged: NotChanged): Promise<void> {
  if (notChanged.reason === "overtaken")
    return showRequest(context, request, 409, describeConflict(notChanged.by, context));
  if (notChanged.reason === "warning") {
    if (context.answers.line("action") === "book") return showRequest(context, request, 409, WARNED);
    const clashes = notChanged.plan.flatMap((visit) => visit.clashes);
    const names = context.format.list(clashes.map(({ name }) => name));
    const text = `Not saved yet: ${names} is booked at that time. Press “Back to confirmed” again to book both.`;
    return showRequest(context, request, 409, text, clashes);
  }
  const text =
    notChanged.reason === "unmoved"
      ? "Not moved: the visit is already booked for that time and place."
      : "Not saved: that cannot be done to this request as it stands.";
  return showRequest(context, request, 400, context.answers.hasErrors ? "" : text);
}

export async function actOnRequest(context: DeskContext): Promise<void> {
  const { answers, who } = context;
  const id = requestIdOf(context);
  // A check-up's button gives its months too.
  const [action = "", interval] = answers.line("action").split(" ");
  const months = Number(interval ?? RECALL_MONTHS.usual);
  if (!Number.isInteger(months) || months < 1 || months > RECALL_MONTHS.most)
    answers.refuse("action", `Choose from 1 to ${RECALL_MONTHS.most} months.`);
  const wanted = action === "book" ? readBooking(context, answers) : action;
  const note = answers.paragraphs("note");
  if (action === "note" && !note) answers.refuse("note", "Write the note first.");

  const outcome = await changeByStaff(context.server, {
    id,
    who,
    note,
    version: answers.line("version"),
    wanted: answers.hasErrors ? null : wanted,
    alongside: answers.all("alongside"),
    months,
    together: answers.ticked("together"),
  });
  if (!outcome) return showMissing(context);
  if (outcome.notChanged) return showNotChanged(context, outcome.request, outcome.notChanged);
  redirectTo(context, answers.line("back", 2000) || requestPath(id), { done: id });
}
