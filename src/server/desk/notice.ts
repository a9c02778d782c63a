// A change redirects with ?done=ID or ?said=WORD, and the next page says what happened.

import { isStale } from "~/delivery/stale";
import { findForDesk, historyOf } from "~/store/history";
import { messagesAbout } from "~/store/outbox";
import type { Notice } from "~/web/desk/model";
import type { Call } from "./call";
import { contactsOf } from "./chat";
import { describeEntry } from "./describe";

const SAID = {
  unsaved: "You were signed out, so that change was not saved. Sign in and make it again.",
  failed: "Not saved: the database is full or busy. Try again, and tell whoever runs the site if it goes on.",
  corrected: "The details are saved.",
  password: "Your password is changed, and you are signed out everywhere else.",
  closed: "The closure is in force. The site's forms refuse those times now.",
  reopened: "The closure is lifted.",
  erased: "Erased, with the notes, history and mail.",
  retrying: "Trying again now.",
  dismissed: "It will not be sent.",
  untouched: "Nothing was ticked, so nothing was erased.",
};

export type Said = keyof typeof SAID;

const PATIENT_MUST_HEAR: string[] = ["confirmed", "moved", "cancelled", "declined"];

export function noticeFor(call: Call): Notice | null {
  const { db, answers, who } = call;
  const said = Object.entries(SAID).find(([word]) => word === answers.line("said"));
  if (said) return { text: said[1], unsaved: said[0] === "unsaved" || said[0] === "failed" };
  if (Object.keys(call.draft).length > 0)
    return { text: "Not saved yet. What you typed is below: send it again.", unsaved: true };

  const request = who ? findForDesk(db, "id", answers.line("done")) : null;
  const entry = request && historyOf(db, request.id).at(-1);
  if (!request || !entry) return null;

  const notice = { text: `${request.name}: ${describeEntry(entry, call)}.`, requestId: request.id };
  const whatsapp = contactsOf(request, call)[0]?.whatsapp;
  if (entry.action === "no-answer") return { ...notice, whatsapp };
  const unbooked = entry.action === "new" && request.revision > 0 && request.form !== "contact";
  if (!unbooked && !PATIENT_MUST_HEAR.includes(entry.action)) return notice;

  const mailed = messagesAbout(db, request.id).some(
    ({ kind, revision, state }) =>
      kind === entry.action &&
      revision === request.revision &&
      (state === "sent" || (state === "waiting" && !isStale(kind, revision, request, call.now))),
  );
  const detail = mailed ? "The patient is being told by e-mail." : "No e-mail goes out, so please tell the patient.";
  return { ...notice, detail, whatsapp };
}
