import { erasePatient } from "~/actions/erase";
import { planErasure } from "~/actions/plan-erasure";
import { cardsOf } from "~/desk/cards/cards.server";
import type { DeskContext } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import { isSameName } from "~/domain/names";
import { phonesOf } from "~/domain/patient";
import { findMergedInto } from "~/store/patients";
import { noteLines } from "./describe.server";
import { likelyDuplicates, relativesOf } from "./duplicates.server";
import { familyWarnings } from "./erase.server";
import ErasePatientPage from "./erase-patient.page";
import { latestFirst, patientIdOf, showGone } from "./patient.server";

function showErasure(context: DeskContext, status: number, error: string): Promise<void> | void {
  const { db } = context;
  const plan = planErasure(db, patientIdOf(context));
  if (!plan) return showGone(context);
  const { patient, requests, lookAlikes, names } = plan;
  const phones = phonesOf([patient, ...requests]);
  const surelyHers = lookAlikes.filter(
    (one) =>
      names.some((name) => isSameName(name, one.name)) && phonesOf([one]).some((phone) => phones.includes(phone)),
  );
  const sent = status === 200 ? context.draft : context.values;
  const props = {
    id: patient.id,
    name: patient.name,
    stamp: plan.stamp,
    visits: cardsOf(latestFirst(requests), context),
    notes: noteLines(plan.history, context),
    lookAlikes: cardsOf(lookAlikes, context),
    ticked: sent.stamp ? (sent.also ?? []) : surelyHers.map(({ id }) => id),
    mentions: cardsOf([...new Set([...plan.asCompanion, ...plan.asBooker])], context),
    relatives: relativesOf(db, plan).map(({ name }) => name),
    warnings: [
      ...familyWarnings(context, requests),
      ...likelyDuplicates(db, plan).map(
        ({ name }) => `Another patient, ${name}, stays. If that is the same person, merge the two first.`,
      ),
    ],
    error,
  };
  return renderPage(context, "Erase a patient", ErasePatientPage, props, status);
}

export function erasePatientPage(context: DeskContext): Promise<void> | void {
  return showErasure(context, 200, "");
}

export async function postErasePatient(context: DeskContext): Promise<void> {
  const { server, db, answers } = context;
  const id = patientIdOf(context);
  const outcome = await erasePatient(server, id, answers.line("stamp"), answers.all("also"));
  if (outcome === "changed")
    return showErasure(context, 409, "Not erased: something here has just changed. Look again before you go on.");
  if (outcome === "gone" && findMergedInto(db, id)) return showGone(context);
  redirectTo(context, deskPaths.inbox, { said: outcome === "erased" ? "patient-erased" : "patient-gone" });
}
