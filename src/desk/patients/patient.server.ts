import { notePatient } from "~/actions/patients";
import { plansOf } from "~/desk/calls/plans.server";
import { patientContacts } from "~/desk/calls/whatsapp.server";
import { cardsOf } from "~/desk/cards/cards.server";
import type { DeskContext } from "~/desk/context.server";
import { patientPath } from "~/desk/paths";
import { redirectTo, renderPage, showMissing } from "~/desk/shell/render.server";
import { startOf } from "~/domain/appointment";
import type { Patient } from "~/domain/patient";
import { isUnanswered, type StoredRequest } from "~/domain/stored-request";
import { momentAt } from "~/domain/time";
import { readRecord } from "~/store/patient-record";
import { findMergedInto, findPatient } from "~/store/patients";
import { noteLines, patientLine } from "./describe.server";
import { likelyDuplicates, relativesOf } from "./duplicates.server";
import PatientPage from "./patient.page";

/** 0, which no patient has, for anything but a number. */
export function readPatientId(text: unknown): number {
  return /^\d{1,15}$/.test(String(text)) ? Number(text) : 0;
}

export function patientIdOf({ request }: DeskContext): number {
  return readPatientId(request.params.id);
}

export function patientAt(context: DeskContext): Patient | null {
  return findPatient(context.db, patientIdOf(context));
}

/** A merged patient's address leads to the page that she now has. */
export function showGone(context: DeskContext, id: number = patientIdOf(context)): Promise<void> | void {
  const merged = findMergedInto(context.db, id);
  return merged ? redirectTo(context, patientPath(merged.id), { said: "patient-moved" }) : showMissing(context);
}

function startsAt({ appointment, createdAt }: StoredRequest): number {
  return appointment ? startOf(appointment) : createdAt;
}

export function latestFirst(requests: StoredRequest[]): StoredRequest[] {
  return requests.toSorted((one, other) => startsAt(other) - startsAt(one));
}

function showPatient(context: DeskContext, status: number): Promise<void> | void {
  const { db, now, answers } = context;
  const record = readRecord(db, patientIdOf(context));
  if (!record) return showGone(context);
  const { patient, history } = record;
  const requests = latestFirst(record.requests);
  const isComing = (one: StoredRequest): boolean =>
    isUnanswered(one) || (one.status === "confirmed" && (one.appointment?.date ?? "") >= momentAt(now).date);
  const duplicates = likelyDuplicates(db, record);
  const relatives = relativesOf(db, record).filter(({ id }) => !duplicates.some((one) => one.id === id));
  const props = {
    id: patient.id,
    name: patient.name,
    email: patient.email,
    contacts: patientContacts(patient, context),
    coming: cardsOf(requests.filter(isComing).reverse(), context),
    past: cardsOf(
      requests.filter((one) => !isComing(one)),
      context,
    ),
    lastSitting: requests.find((one) => one.status === "confirmed" || one.status === "attended")?.id ?? null,
    plans: plansOf(context, patient.id),
    notes: noteLines(history, context),
    family: relatives.map((one) => patientLine(one, context)),
    duplicates: duplicates.map((one) => patientLine(one, context)),
    form: { values: status === 200 ? context.draft : context.values, errors: answers.errors },
  };
  // The name stays out of the title, and so out of the browser's history.
  return renderPage(context, "Patient", PatientPage, props, status);
}

export function patientPage(context: DeskContext): Promise<void> | void {
  return showPatient(context, 200);
}

export async function postPatientNote(context: DeskContext): Promise<void> {
  const { server, answers, who } = context;
  const note = answers.paragraphs("note");
  if (!note) answers.refuse("note", "Write the note first.");
  if (answers.hasErrors) return showPatient(context, 400);
  const id = await notePatient(server, patientIdOf(context), who, note);
  return id ? redirectTo(context, patientPath(id), { said: "noted" }) : showMissing(context);
}
