// Putting right a mistyped name, phone number or e-mail address.
import { correctDetails, correctPatient, detailText } from "~/actions/correct-details";
import { describeConflict, momentText } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import { patientPath, requestPath } from "~/desk/paths";
import { requestOf } from "~/desk/requests/request.server";
import { redirectTo, renderPage, showMissing } from "~/desk/shell/render.server";
import type { FieldValues } from "~/domain/field-values";
import type { ContactDetails, Patient } from "~/domain/patient";
import { CONTACT_FIELDS } from "~/domain/patient";
import type { StoredRequest } from "~/domain/stored-request";
import { patientHistory } from "~/store/history";
import { listRequestsOf, patientOf } from "~/store/patients";
import DetailsPage, { shownName } from "./details.page";
import { patientAt, showGone } from "./patient.server";

/** A request or a patient. */
interface Subject extends ContactDetails {
  version: number;
  back: string;
  scope: string;
}

const ONE_OF_SEVERAL =
  "This changes this visit only, and another name makes it another patient's. To correct every visit, use the patient's page.";

function ofRequest({ db }: DeskContext, request: StoredRequest): Subject {
  const patient = patientOf(db, request);
  const scope = patient && listRequestsOf(db, patient.id).length > 1 ? ONE_OF_SEVERAL : "";
  return { ...request, back: requestPath(request.id), scope };
}

function ofPatient({ db }: DeskContext, patient: Patient): Subject {
  const version = patientHistory(db, patient.id).at(-1)?.id ?? 0;
  const scope = "This changes the patient's visits too. Relatives on the same number keep theirs.";
  return { ...patient, version, back: patientPath(patient.id), scope };
}

function showDetails(
  context: DeskContext,
  subject: Subject,
  typed: FieldValues,
  status: number,
  error: string,
  hints: Record<string, string> = {},
): Promise<void> {
  const stored = CONTACT_FIELDS.flatMap((field) =>
    [field, shownName(field)].map((name) => [name, [detailText(subject, field)]]),
  );
  const values = { ...Object.fromEntries(stored), version: [String(subject.version)], ...typed };
  const form = { values, errors: context.answers.errors };
  const props = {
    back: subject.back,
    scope: subject.scope,
    hasBooker: subject.bookerName !== null,
    form,
    error,
    hints,
  };
  return renderPage(context, "Correct the details", DetailsPage, props, status);
}

export function detailsPage(context: DeskContext): Promise<void> {
  const request = requestOf(context);
  return request ? showDetails(context, ofRequest(context, request), context.draft, 200, "") : showMissing(context);
}

function readDetails({ answers, words }: DeskContext, { bookerName, bookerPhone }: ContactDetails): ContactDetails {
  return {
    name: answers.name("name", words.validation.patientNameShort),
    phone: answers.phone("phone", false),
    email: answers.email("email", false),
    bookerName: bookerName && answers.name("bookerName", words.validation.nameShort),
    bookerPhone: bookerName ? answers.phone("bookerPhone", false) : bookerPhone,
  };
}

/** Keeps the fields that this person edited. The rest take the colleague's values, which a second save then leaves alone. */
function showConflict(context: DeskContext, subject: Subject, error: string): Promise<void> {
  const details = readDetails(context, subject);
  const typed: FieldValues = {};
  const hints: Record<string, string> = {};
  for (const field of CONTACT_FIELDS) {
    const [shown = ""] = context.answers.all(shownName(field));
    const saved = detailText(subject, field);
    if (detailText(details, field) !== shown) typed[field] = context.answers.all(field);
    if (saved === shown) continue;
    const isReplaced = field in typed && details[field] !== subject[field];
    hints[field] =
      `Just changed to ${saved ? `“${saved}”` : "blank"}.${isReplaced ? " Saving replaces that with yours, below." : ""}`;
  }
  return showDetails(context, subject, typed, 409, error, hints);
}

export async function saveDetails(context: DeskContext): Promise<void> {
  const { server, db, answers, who } = context;
  const request = requestOf(context);
  if (!request) return showMissing(context);
  const details = readDetails(context, request);
  if (answers.hasErrors) return showDetails(context, ofRequest(context, request), context.values, 400, "");

  const patient = patientOf(db, request);
  const rival = await correctDetails(server, {
    id: request.id,
    who,
    version: Number(answers.line("version")),
    details,
  });
  const saved = requestOf(context);
  if (!saved) return showMissing(context);
  if (rival) return showConflict(context, ofRequest(context, saved), describeConflict(rival, context));
  redirectTo(context, requestPath(request.id), {
    said: patientOf(db, saved)?.id === patient?.id ? "corrected" : "parted",
  });
}

export function patientDetailsPage(context: DeskContext): Promise<void> | void {
  const patient = patientAt(context);
  return patient ? showDetails(context, ofPatient(context, patient), context.draft, 200, "") : showGone(context);
}

export async function savePatientCorrection(context: DeskContext): Promise<void> {
  const { server, answers, who } = context;
  const patient = patientAt(context);
  if (!patient) return showGone(context);
  const details = readDetails(context, patient);
  if (answers.hasErrors) return showDetails(context, ofPatient(context, patient), context.values, 400, "");

  const version = Number(answers.line("version")) || 0;
  const rival = await correctPatient(server, { id: patient.id, who, version, details });
  const saved = patientAt(context);
  if (!saved) return showGone(context);
  if (!rival) return redirectTo(context, patientPath(saved.id), { said: "corrected" });
  const error = `Not saved: ${rival.who} changed this patient ${momentText(rival.at, context)}. Look again before you go on.`;
  return showConflict(context, ofPatient(context, saved), error);
}
