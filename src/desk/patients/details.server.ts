// Putting right a mistyped name, phone number or e-mail address.
import { correctDetails, detailText } from "~/actions/correct-details";
import { describeConflict } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import { requestPath } from "~/desk/paths";
import { requestOf } from "~/desk/requests/request.server";
import { redirectTo, renderPage, showMissing } from "~/desk/shell/render.server";
import type { FieldValues } from "~/domain/field-values";
import type { ContactDetails } from "~/domain/patient";
import { CONTACT_FIELDS } from "~/domain/patient";
import type { StoredRequest } from "~/domain/stored-request";
import DetailsPage, { shownName } from "./details.page";

function showDetails(
  context: DeskContext,
  request: StoredRequest,
  typed: FieldValues,
  status: number,
  error: string,
  hints: Record<string, string> = {},
): Promise<void> {
  const stored = CONTACT_FIELDS.flatMap((field) =>
    [field, shownName(field)].map((name) => [name, [detailText(request, field)]]),
  );
  const values = { ...Object.fromEntries(stored), version: [String(request.version)], ...typed };
  const form = { values, errors: context.answers.errors };
  const props = { id: request.id, hasBooker: request.bookerName !== null, form, error, hints };
  return renderPage(context, "Correct the details", DetailsPage, props, status);
}

export function detailsPage(context: DeskContext): Promise<void> {
  const request = requestOf(context);
  return request ? showDetails(context, request, context.draft, 200, "") : showMissing(context);
}

function readDetails({ answers, words }: DeskContext, { bookerName, bookerPhone }: StoredRequest): ContactDetails {
  return {
    name: answers.name("name", words.validation.patientNameShort),
    phone: answers.phone("phone", false),
    email: answers.email("email", false),
    bookerName: bookerName && answers.name("bookerName", words.validation.nameShort),
    bookerPhone: bookerName ? answers.phone("bookerPhone", false) : bookerPhone,
  };
}

/** Keeps the fields that this person edited. The rest take the colleague's values, which a second save then leaves alone. */
function showConflict(context: DeskContext, request: StoredRequest, error: string): Promise<void> {
  const details = readDetails(context, request);
  const typed: FieldValues = {};
  const hints: Record<string, string> = {};
  for (const field of CONTACT_FIELDS) {
    const [shown = ""] = context.answers.all(shownName(field));
    const saved = detailText(request, field);
    if (detailText(details, field) !== shown) typed[field] = context.answers.all(field);
    if (saved === shown) continue;
    const isReplaced = field in typed && details[field] !== request[field];
    hints[field] =
      `Just changed to ${saved ? `“${saved}”` : "blank"}.${isReplaced ? " Saving replaces that with yours, below." : ""}`;
  }
  return showDetails(context, request, typed, 409, error, hints);
}

export async function saveDetails(context: DeskContext): Promise<void> {
  const { server, answers, who } = context;
  const request = requestOf(context);
  if (!request) return showMissing(context);
  const details = readDetails(context, request);
  if (answers.hasErrors) return showDetails(context, request, context.values, 400, "");

  const rival = await correctDetails(server, {
    id: request.id,
    who,
    version: Number(answers.line("version")),
    details,
  });
  const saved = requestOf(context);
  if (!saved) return showMissing(context);
  if (rival) return showConflict(context, saved, describeConflict(rival, context));
  redirectTo(context, requestPath(request.id), { said: "corrected" });
}
