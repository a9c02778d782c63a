// Every change that staff make to a request is a post to that request's address.

import type { NotChanged } from "~/actions/change-by-staff";
import { changeByStaff } from "~/actions/change-by-staff";
import type { StoredRequest } from "~/domain/stored-request";
import { readVisit } from "~/domain/visit-times";
import { requestPath } from "~/web/desk/paths";
import type { Call } from "./call";
import { describeOvertaking } from "./describe";
import { requestIdOf, showRequest } from "./request";
import { goTo, showMissing } from "./show";

export const OVERBOOKED = "Not saved yet: someone else is booked at that time. Choose another, or book it anyway.";

function showNotChanged(call: Call, request: StoredRequest, notChanged: NotChanged): Promise<void> {
  if (notChanged.reason === "overtaken")
    return showRequest(call, request, 409, describeOvertaking(notChanged.by, call));
  if (notChanged.reason === "clash") {
    if (call.answers.line("action") === "book") return showRequest(call, request, 409, OVERBOOKED);
    const names = call.format.list(notChanged.clashes.map(({ name }) => name));
    const text = `Not saved yet: ${names} is booked at that time. Press “Back to confirmed” again to book both.`;
    return showRequest(call, request, 409, text, notChanged.clashes);
  }
  const text =
    notChanged.reason === "unmoved"
      ? "Not moved: the visit is already booked for that time and place."
      : "Not saved: that cannot be done to this request as it stands.";
  return showRequest(call, request, 400, call.answers.hasRefusals ? "" : text);
}

export async function actOnRequest(call: Call): Promise<void> {
  const { answers, who } = call;
  const id = requestIdOf(call);
  const action = answers.line("action");
  const wanted = action === "book" ? readVisit(answers, call) : action;
  const note = answers.paragraphs("note");
  if (action === "note" && !note) answers.refuse("note", "Write the note first.");

  const outcome = await changeByStaff(call.services, {
    id,
    who,
    note,
    version: answers.line("version"),
    wanted: answers.hasRefusals ? null : wanted,
    alongside: answers.all("alongside"),
  });
  if (!outcome) return showMissing(call);
  if (outcome.notChanged) return showNotChanged(call, outcome.request, outcome.notChanged);
  goTo(call, answers.line("back", 2000) || requestPath(id), { done: id });
}
