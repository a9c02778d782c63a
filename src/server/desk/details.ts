// Putting right a mistyped name, phone number or e-mail address.
import { type DeskRequest, type Details, isUnanswered } from "~/domain/desk";
import { spacedPhone } from "~/domain/phone";
import type { FieldValues } from "~/domain/preselect";
import { changeRequest } from "~/server/change-request";
import { historyOf } from "~/store/history";
import { forgetMessages } from "~/store/outbox";
import { correctDetails } from "~/store/requests";
import { write } from "~/store/write";
import DetailsPage, { shownName } from "~/web/desk/pages/details";
import { requestPath } from "~/web/desk/paths";
import type { Call } from "./call";
import { describeOvertaking } from "./describe";
import { requestOf } from "./request";
import { goTo, show, showMissing } from "./show";

const LABELS: Record<keyof Details, string> = {
  name: "Name",
  phone: "Phone",
  email: "E-mail",
  bookerName: "Booker's name",
  bookerPhone: "Booker's phone",
};
const FIELDS = Object.keys(LABELS) as (keyof Details)[];

function textOf(details: Details, field: keyof Details): string {
  const value = details[field] ?? "";
  return field === "phone" || field === "bookerPhone" ? spacedPhone(value) : value;
}

function showDetails(
  call: Call,
  request: DeskRequest,
  typed: FieldValues,
  status: number,
  refusal: string,
  hints: Record<string, string> = {},
): Promise<void> {
  const stored = FIELDS.flatMap((field) => [field, shownName(field)].map((name) => [name, [textOf(request, field)]]));
  const values = { ...Object.fromEntries(stored), version: [String(request.version)], ...typed };
  const form = { values, errors: call.answers.errors };
  const props = { id: request.id, hasBooker: request.bookerName !== null, form, refusal, hints };
  return show(call, "Correct the details", DetailsPage, props, status);
}

export function detailsPage(call: Call): Promise<void> {
  const request = requestOf(call);
  return request ? showDetails(call, request, call.draft, 200, "") : showMissing(call);
}

function readDetails({ answers, words }: Call, { bookerName, bookerPhone }: DeskRequest): Details {
  return {
    name: answers.name("name", words.refusals.patientNameShort),
    phone: answers.phone("phone", false),
    email: answers.email("email", false),
    bookerName: bookerName && answers.name("bookerName", words.refusals.nameShort),
    bookerPhone: bookerName ? answers.phone("bookerPhone", false) : bookerPhone,
  };
}

/** Call inside write(). Returns why it was not saved, if a colleague's correction came first. */
function correct(call: Call, before: DeskRequest, details: Details): string {
  const { db, services, answers, who } = call;
  const changed = FIELDS.filter((field) => details[field] !== before[field]);
  if (changed.length === 0) return "";
  // Each version has one entry, so these are the entries that the form had not seen.
  const unseen = historyOf(db, before.id).slice(Number(answers.line("version")));
  const rival = unseen.findLast(({ action }) => action === "corrected" || action === "contact-corrected");
  if (rival) return describeOvertaking(rival, call);

  // The private link may have gone to whoever owns the wrong number or address.
  const newLink = changed.some((field) => field !== "name" && field !== "bookerName" && before[field] !== null);
  const request = correctDetails(db, before, details, newLink);
  const note = changed.map((field) => `${LABELS[field]} was ${textOf(before, field) || "blank"}`).join("\n");
  const isContact = changed.some((field) => field !== "name" && field !== "bookerName");
  changeRequest(services, request, { action: isContact ? "contact-corrected" : "corrected" }, who, note);

  const news = isUnanswered(request) ? "received" : request.status === "confirmed" && "confirmed";
  if (news && (newLink || changed.includes("email"))) {
    forgetMessages(db, request.id, ["received", "confirmed", "moved", "reminder"]);
    services.delivery.queue(request, news, true);
  }
  return "";
}

/** Keeps the fields that this person edited. The rest take the colleague's values, which a second save then leaves alone. */
function showOvertaken(call: Call, request: DeskRequest, refusal: string): Promise<void> {
  const details = readDetails(call, request);
  const typed: FieldValues = {};
  const hints: Record<string, string> = {};
  for (const field of FIELDS) {
    const [shown = ""] = call.answers.all(shownName(field));
    const saved = textOf(request, field);
    if (textOf(details, field) !== shown) typed[field] = call.answers.all(field);
    if (saved === shown) continue;
    const isReplaced = field in typed && details[field] !== request[field];
    hints[field] =
      `Just changed to ${saved ? `“${saved}”` : "blank"}.${isReplaced ? " Saving replaces that with yours, below." : ""}`;
  }
  return showDetails(call, request, typed, 409, refusal, hints);
}

export async function saveDetails(call: Call): Promise<void> {
  const { request, refusal } = await write(call.db, () => {
    const request = requestOf(call);
    const details = request && readDetails(call, request);
    return { request, refusal: request && details && !call.answers.hasRefusals ? correct(call, request, details) : "" };
  });
  if (!request) return showMissing(call);
  if (refusal) return showOvertaken(call, request, refusal);
  if (call.answers.hasRefusals) return showDetails(call, request, call.values, 400, "");
  goTo(call, requestPath(request.id), { said: "corrected" });
}
