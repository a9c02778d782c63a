// A change redirects with ?done=ID or ?said=WORD, and the next page says what happened.

import { MOST_DEVICES } from "~/actions/devices";
import { plansOf } from "~/desk/calls/plans.server";
import { contactsOf } from "~/desk/calls/whatsapp.server";
import { describeEntry } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import type { Notice } from "~/desk/model";
import type { Action } from "~/domain/changes";
import type { PatientKind } from "~/domain/message";
import { historyOf } from "~/store/history";
import { messagesAbout, type OutboxMessage } from "~/store/outbox";
import { findRequest } from "~/store/requests";

const NOTICES = {
  unsaved: "You were signed out, so that change was not saved. Sign in and make it again.",
  failed: "Not saved: the database is full or busy. Try again, and tell whoever runs the site if it goes on.",
  corrected: "The details are saved.",
  parted:
    "The details are saved. With another name, this visit is now another patient's. If it is the same person, merge the two.",
  noted: "The note is saved.",
  merged: "Merged. Every visit and note of both is on this page.",
  "patient-moved": "That patient has been merged into this one. Look again before you go on.",
  "patient-erased": "The patient is erased, with the visits, notes and mail.",
  "patient-gone": "That patient is no longer on record, so nothing was changed.",
  "link-revoked":
    "The link no longer works. Ask the dentist to remove the calendar, as a phone keeps what it last fetched.",
  password: "Your password is changed, and you are signed out everywhere else. Any alerts of yours are off.",
  "account-added": "The account is made. Tell them their password in person or by phone.",
  "account-role": "The role is saved, and applies at once.",
  "account-password": "The new password is saved, and they are signed out everywhere. Any alerts of theirs are off.",
  "account-removed": "The account is removed. Their name stays in the history.",
  "account-gone": "That account has already been removed.",
  "mail-saved": "The mail settings are saved. Send a test to see that they work.",
  "mail-retrying": "The mail settings are saved, and mail that had not gone is being tried again. Send a test too.",
  "mail-off": "Mail is switched off, and its password is forgotten.",
  closed: "The closure is in force. The site's forms refuse those times now.",
  away: "The leave is in the diary.",
  back: "The leave is withdrawn.",
  reopened: "The closure is lifted.",
  erased: "Erased, with the notes, history and mail.",
  cleared: "Cleared. Nobody was mailed, and they are still under Possible spam.",
  retrying: "It will be tried again, and stays listed until it has gone.",
  dismissed: "It will not be sent.",
  contacted: "Marked as contacted.",
  "calls-stopped": "Taken off the list to call.",
  "calls-resumed": "Taken back.",
  "call-unchanged": "Nothing was changed: that had already been dealt with.",
  "alert-sent":
    "The push service took a test alert. If none shows within a minute, check the device's notification settings.",
  "alert-failed": "The test alert did not go. See why below.",
  "alert-refused":
    "Alerts are not on: this browser uses a push service that the site does not know. Try Chrome, Edge, Firefox or Safari.",
  "alert-limit": `Alerts are not on: ${MOST_DEVICES} devices have them already. Turn one off first.`,
  "alert-off": "Alerts are off on that device.",
  saved: "Saved.",
  deleted: "Deleted. History can bring it back.",
  untouched: "Nothing was ticked, so nothing was erased.",
};

export type NoticeName = keyof typeof NOTICES;

const FAILURES: string[] = ["unsaved", "failed", "alert-failed", "alert-refused", "alert-limit"] satisfies NoticeName[];

/** The changes that the patient must hear of, and the mail that tells her. */
const MAIL_AFTER: Partial<Record<Action, PatientKind>> = {
  confirmed: "confirmed",
  restored: "confirmed",
  moved: "moved",
  kept: "kept",
  cancelled: "cancelled",
  declined: "declined",
};

function mailNews(mail: OutboxMessage | undefined): string {
  if (mail?.state === "sent") return "An e-mail was sent to the patient.";
  if (mail?.problem)
    return `The e-mail has not gone, so please tell the patient. ${mail.problem.replace(/ \(.*/s, "")}`;
  return mail?.state === "waiting" ? "The e-mail has not gone yet." : "No e-mail goes out, so please tell the patient.";
}

export function noticeFor(context: DeskContext): Notice | null {
  const { db, answers, who } = context;
  const said = Object.entries(NOTICES).find(([word]) => word === answers.line("said"));
  if (said) return { text: said[1], unsaved: FAILURES.includes(said[0]) };
  if (Object.keys(context.draft).length > 0)
    return { text: "Not saved yet. What you typed is below: send it again.", unsaved: true };

  const request = who ? findRequest(db, "id", answers.line("done")) : null;
  const entry = request && historyOf(db, request.id).at(-1);
  if (!request || !entry) return null;

  const notice = { text: `${request.name}: ${describeEntry(entry, context)}.`, requestId: request.id };
  const { id, version, appointment } = request;
  if (entry.action === "attended" && appointment)
    return { ...notice, askNext: { id, version, planned: plansOf(context, appointment.patientId).lines } };
  if (entry.action === "sitting-planned") return { ...notice, offersSitting: true };
  const whatsapp = contactsOf(request, context, entry.action === "kept" ? "kept" : "confirmed")[0]?.whatsapp;
  if (entry.action === "no-answer") return { ...notice, whatsapp };
  const unbooked = entry.action === "new" && request.revision > 0 && request.form !== "contact";
  const kind = MAIL_AFTER[entry.action];
  if (!unbooked && !kind) return notice;

  const mail = messagesAbout(db, id).find((one) => one.kind === kind && one.revision === request.revision);
  const pending = mail?.state === "waiting";
  const untold = mail?.state !== "sent" && (!pending || mail.problem !== null);
  return { ...notice, detail: mailNews(mail), pending, untold, whatsapp };
}

export function currentNotice(context: DeskContext): void {
  context.response.json({ notice: noticeFor(context) });
}
