// Putting right a mistyped name, phone number or e-mail address.
import { correctDetails, detailText } from "~/actions/correct-details";
import type { Details } from "~/domain/patient";
import { CONTACT_FIELDS } from "~/domain/patient";
import type { FieldValues } from "~/domain/preselect";
import type { StoredRequest } from "~/domain/stored-request";
import DetailsPage, { shownName } from "~/web/desk/pages/details";
import { requestPath } from "~/web/desk/paths";
import type { Call } from "./call";
import { describeOvertaking } from "./describe";
import { requestOf } from "./request";
import { goTo, show, showMissing } from "./show";

function showDetails(
  call: Call,
  request: StoredRequest,
  typed: FieldValues,
  status: number,
  refusal: string,
  hints: Record<string, string> = {},
): Promise<void> {
  const stored = CONTACT_FIELDS.flatMap((field) =>
    [field, shownName(field)].map((name) => [name, [detailText(request, field)]]),
  );
  const values = { ...Object.fromEntries(stored), version: [String(request.version)], ...typed };
  const form = { values, errors: call.answers.errors };
  const props = { id: request.id, hasBooker: request.bookerName !== null, form, refusal, hints };
  return show(call, "Correct the details", DetailsPage, props, status);
}

export function detailsPage(call: Call): Promise<void> {
  const request = requestOf(call);
  return request ? showDetails(call, request, call.draft, 200, "") : showMissing(call);
}

function readDetails({ answers, words }: Call, { bookerName, bookerPhone }: StoredRequest): Details {
  return {
    name: answers.name("name", words.refusals.patientNameShort),
    phone: answers.phone("phone", false),
    email: answers.email("email", false),
    bookerName: bookerName && answers.name("bookerName", words.refusals.nameShort),
    bookerPhone: bookerName ? answers.phone("bookerPhone", false) : bookerPhone,
  };
}

/** Keeps the fields that this person edited. The rest take the colleague's values, which a second save then leaves alone. */
function showOvertaken(call: Call, request: StoredRequest, refusal: string): Promise<void> {
  const details = readDetails(call, request);
  const typed: FieldValues = {};
  const hints: Record<string, string> = {};
  for (const field of CONTACT_FIELDS) {
    const [shown = ""] = call.answers.all(shownName(field));
    const saved = detailText(request, field);
    if (detailText(details, field) !== shown) typed[field] = call.answers.all(field);
    if (saved === shown) continue;
    const isReplaced = field in typed && details[field] !== request[field];
    hints[field] =
      `Just changed to ${saved ? `“${saved}”` : "blank"}.${isReplaced ? " Saving replaces that with yours, below." : ""}`;
  }
  return showDetails(call, request, typed, 409, refusal, hints);
}

export async function saveDetails(call: Call): Promise<void> {
  const { services, answers, who } = call;
  const request = requestOf(call);
  if (!request) return showMissing(call);
  const details = readDetails(call, request);
  if (answers.hasRefusals) return showDetails(call, request, call.values, 400, "");

  const rival = await correctDetails(services, {
    id: request.id,
    who,
    version: Number(answers.line("version")),
    details,
  });
  const saved = requestOf(call);
  if (!saved) return showMissing(call);
  if (rival) return showOvertaken(call, saved, describeOvertaking(rival, call));
  goTo(call, requestPath(request.id), { said: "corrected" });
}
