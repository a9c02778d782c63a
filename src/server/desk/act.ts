// Every change that staff make to a request is a post to that request's address.
import { isDeepStrictEqual } from "node:util";
import { type Change, type DeskRequest, possibleActions } from "~/domain/desk";
import { type BookedVisit, readVisit } from "~/domain/visit-times";
import { changeRequest } from "~/server/change-request";
import { type HistoryEntry, historyOf } from "~/store/history";
import { write } from "~/store/write";
import { requestPath } from "~/web/desk/paths";
import type { Call } from "./call";
import { describeOvertaking } from "./describe";
import { OVERBOOKED, unseenClashes } from "./overbooking";
import { requestOf, showRequest } from "./request";
import { goTo, showMissing } from "./show";

type Refusal = { status: number; text: string; clashes?: BookedVisit[] };

function readChange(call: Call, request: DeskRequest): Change | null {
  const action = call.answers.line("action");
  if (action !== "book") {
    const possible = possibleActions(request).find((one) => one === action);
    return possible ? { action: possible } : null;
  }
  const visit = readVisit(call.answers, call);
  return visit && { action: request.status === "confirmed" ? "moved" : "confirmed", visit };
}

/** The same person's same post, again: a double tap, or a retry after a lost reply. */
function repeats(last: HistoryEntry, call: Call, change: Change | null, note: string): boolean {
  if (last.who !== call.who || last.note !== note) return false;
  const { branch, date, time } = last;
  if (change && "visit" in change) return isDeepStrictEqual(change.visit, { branch, date, time });
  return last.action === call.answers.line("action");
}

/** Call inside write(), so that nothing can change between the checks and the saving. */
function attempt(call: Call, request: DeskRequest): Refusal | null {
  const { answers } = call;
  const change = readChange(call, request);
  const note = answers.paragraphs("note");
  if (change?.action === "note" && !note) answers.refuse("note", "Write the note first.");

  const last = historyOf(call.db, request.id).at(-1);
  if (last && answers.line("version") !== String(request.version)) {
    if (repeats(last, call, change, note)) return null;
    // A note overwrites nothing, so it is always taken.
    if (change?.action !== "note") return { status: 409, text: describeOvertaking(last, call) };
  }
  if (call.answers.hasRefusals) return { status: 400, text: "" };
  if (!change) return { status: 400, text: "Not saved: that cannot be done to this request as it stands." };

  if ("visit" in change) {
    const unmoved = change.action === "moved" && isDeepStrictEqual(change.visit, request.visit);
    if (unmoved) return { status: 400, text: "Not moved: the visit is already booked for that time and place." };
    if (unseenClashes(call, request.id, change.visit).length > 0) return { status: 409, text: OVERBOOKED };
  }
  // The time may have gone to someone else since this visit gave it up.
  const takesTimeBack = change.action === "restored" && request.visit;
  const clashes = takesTimeBack ? unseenClashes(call, request.id, takesTimeBack) : [];
  if (clashes.length > 0) {
    const names = call.format.list(clashes.map(({ name }) => name));
    const text = `Not saved yet: ${names} is booked at that time. Press “Back to confirmed” again to book both.`;
    return { status: 409, text, clashes };
  }
  changeRequest(call.services, request, change, call.who, note);
  return null;
}

export async function actOnRequest(call: Call): Promise<void> {
  const outcome = await write(call.db, () => {
    const request = requestOf(call);
    return request && { request, refusal: attempt(call, request) };
  });
  if (!outcome) return showMissing(call);
  const { request, refusal } = outcome;
  if (refusal) return showRequest(call, request, refusal.status, refusal.text, refusal.clashes);
  goTo(call, call.answers.line("back", 2000) || requestPath(request.id), { done: request.id });
}
