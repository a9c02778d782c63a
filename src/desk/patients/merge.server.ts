// Finding a patient's duplicate, and making the two one.
import { mergePatients } from "~/actions/patients";
import { cardsOf } from "~/desk/cards/cards.server";
import type { DeskContext } from "~/desk/context.server";
import { patientPath } from "~/desk/paths";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import { spacedPhone } from "~/domain/phone";
import { type PatientRecord, readRecord, stampOf } from "~/store/patient-record";
import { searchPatients } from "~/store/patients";
import { noteLines, patientLine } from "./describe.server";
import DuplicatesPage from "./duplicates.page";
import { likelyDuplicates } from "./duplicates.server";
import MergePage, { type MergeSide } from "./merge.page";
import { latestFirst, patientIdOf, readPatientId, showGone } from "./patient.server";

const MOST_FOUND = 10;

export function duplicatesPage(context: DeskContext): Promise<void> | void {
  const { db, answers } = context;
  const record = readRecord(db, patientIdOf(context));
  if (!record) return showGone(context);
  const { id, name } = record.patient;
  const search = answers.line("search");
  const found = search
    ? searchPatients(db, search, MOST_FOUND + 1).filter((one) => one.id !== id)
    : likelyDuplicates(db, record);
  return renderPage(context, "Find a duplicate", DuplicatesPage, {
    id,
    name,
    search,
    found: found.map((one) => patientLine(one, context)),
  });
}

function sideOf({ patient, requests, history }: PatientRecord, context: DeskContext): MergeSide {
  const { id, name, phone, email, bookerName, bookerPhone } = patient;
  const booker = [bookerName, spacedPhone(bookerPhone ?? "")].filter(Boolean).join(", ");
  return {
    id,
    name,
    details: [phone ? spacedPhone(phone) : "No phone", email ?? "No e-mail", booker && `Booked by ${booker}`]
      .filter(Boolean)
      .join(" · "),
    visits: cardsOf(latestFirst(requests), context),
    notes: noteLines(history, context),
  };
}

function pairOf(context: DeskContext): [number, number] {
  return [patientIdOf(context), readPatientId(context.answers.line("with") || context.draft.with?.[0])];
}

function showMerge(context: DeskContext, status: number, error: string): Promise<void> | void {
  const [id, otherId] = pairOf(context);
  if (id === otherId || !otherId) return redirectTo(context, patientPath(id, "duplicates"));
  const [first, second] = [id, otherId].map((one) => readRecord(context.db, one));
  if (!first || !second) return showGone(context, first ? otherId : id);
  const props = {
    first: sideOf(first, context),
    second: sideOf(second, context),
    stamp: stampOf([first, second]),
    form: { values: status === 200 ? context.draft : context.values, errors: context.answers.errors },
    error,
  };
  return renderPage(context, "Merge two patients", MergePage, props, status);
}

export function mergePage(context: DeskContext): Promise<void> | void {
  return showMerge(context, 200, "");
}

export async function postMerge(context: DeskContext): Promise<void> {
  const { server, answers, who } = context;
  const ids = pairOf(context);
  const keep = readPatientId(answers.line("keep"));
  if (!ids.includes(keep)) answers.refuse("keep", "Choose whose details stay.");
  if (answers.hasErrors) return showMerge(context, 400, "");
  if ((await mergePatients(server, { ids, keep, who, stamp: answers.line("stamp") })) === "merged")
    return redirectTo(context, patientPath(keep), { said: "merged" });
  return showMerge(context, 409, "Not merged: one of the two has just changed. Look again before you go on.");
}
