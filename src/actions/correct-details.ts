import type { Appointment } from "~/domain/appointment";
import { isSameName } from "~/domain/names";
import type { ContactDetails, Patient } from "~/domain/patient";
import { CONTACT_FIELDS, contactDetailsOf } from "~/domain/patient";
import { spacedPhone } from "~/domain/phone";
import type { StoredRequest } from "~/domain/stored-request";
import { isUnanswered, OPEN_STATUSES } from "~/domain/stored-request";
import { saveAppointment } from "~/store/appointments";
import type { HistoryEntry } from "~/store/history";
import { addHistory, historyOf, patientHistory } from "~/store/history";
import { forgetMessages } from "~/store/outbox";
import {
  findOrAddPatient,
  findPatient,
  listRequestsOf,
  patientOf,
  savePatientDetails,
  unlinkRequest,
} from "~/store/patients";
import { findRequest, listParty, saveContactDetails } from "~/store/requests";
import { write } from "~/store/write";
import type { ActionContext } from "./context";
import { renameCompanion } from "./family-links";
import { refreshFollowUps } from "./follow-ups";
import { detachPatient } from "./patient-links";
import { latestDecision } from "./recall-consent";
import { recordChange } from "./record-change";

export interface Correction {
  id: string;
  who: string;
  /** The version of the request that was on screen. */
  version: number;
  details: ContactDetails;
}

const LABELS: Record<keyof ContactDetails, string> = {
  name: "Name",
  phone: "Phone",
  email: "E-mail",
  bookerName: "Booker's name",
  bookerPhone: "Booker's phone",
};

export function detailText(details: ContactDetails, field: keyof ContactDetails): string {
  const value = details[field] ?? "";
  return field === "phone" || field === "bookerPhone" ? spacedPhone(value) : value;
}

function changedFields(before: ContactDetails, details: ContactDetails): (keyof ContactDetails)[] {
  return CONTACT_FIELDS.filter((field) => details[field] !== before[field]);
}

function describeCorrection(before: ContactDetails, details: ContactDetails): string {
  const was = (field: keyof ContactDetails): string => `${LABELS[field]} was ${detailText(before, field) || "blank"}`;
  return changedFields(before, details).map(was).join("\n");
}

function savePatient({ db, clock }: ActionContext, patient: Patient, details: ContactDetails, who: string): void {
  const note = describeCorrection(patient, details);
  savePatientDetails(db, patient.id, details);
  if (note) addHistory(db, { patientId: patient.id, at: clock(), who, action: "corrected", note });
}

/**
 * A patient's only request corrects her too. One of several leaves her details alone, and stays hers unless it
 * takes a name that she has never had: it was then a relative's, and was joined to her by the mistake.
 */
function followCorrection(
  context: ActionContext,
  before: StoredRequest,
  details: ContactDetails,
  who: string,
): Appointment | null {
  const { db } = context;
  const { id, appointment } = before;
  const patient = patientOf(db, before);
  if (!patient) return appointment;
  const hers = listRequestsOf(db, patient.id);
  if (hers.length === 1) savePatient(context, patient, withChanges(patient, before, details), who);
  if (hers.length === 1 || [patient, ...hers].some(({ name }) => isSameName(name, details.name))) return appointment;

  unlinkRequest(db, id);
  const moved = appointment && saveAppointment(db, id, findOrAddPatient(db, { ...before, ...details }), appointment);
  detachPatient(context, patient.id, before);
  return moved;
}

function withChanges(target: ContactDetails, before: ContactDetails, after: ContactDetails): ContactDetails {
  const changes = changedFields(before, after).map((field) => [field, after[field]]);
  return { ...contactDetailsOf(target), ...Object.fromEntries(changes) };
}

function correctRequest(context: ActionContext, before: StoredRequest, details: ContactDetails, who: string): void {
  const { db, delivery } = context;
  const changed = changedFields(before, details);
  if (changed.length === 0) return;
  const contacts = changed.filter((field) => field !== "name" && field !== "bookerName");
  // The private link may have gone to whoever owns the wrong number or address.
  const newLink = contacts.some((field) => before[field] !== null);
  const decision = changed.includes("email") ? latestDecision(db, [before]) : null;
  // So may a yes to recalls have come from them.
  const isStrangersYes = decision?.action === "recall-agreed" && decision.who === null;
  const stopped = isStrangersYes ? recordChange(context, before, { action: "recall-stopped" }, who, "") : before;
  const saved = saveContactDetails(db, stopped, details, newLink);
  const action = contacts.length > 0 ? "contact-corrected" : "corrected";
  const request = recordChange(context, saved, { action }, who, describeCorrection(before, details));
  if (changed.includes("name")) renameCompanion(db, before, details.name);

  const news = isUnanswered(request) ? "received" : request.status === "confirmed" && "confirmed";
  if (news && (newLink || changed.includes("email"))) {
    forgetMessages(db, before.id, ["received", "confirmed", "moved", "reminder"]);
    delivery.queue(request, news, true);
  }
}

/** Puts right a mistyped name, number or address. Resolves to a colleague's correction, if one came first. */
export function correctDetails(
  context: ActionContext,
  { id, who, version, details }: Correction,
): Promise<HistoryEntry | null> {
  const { db } = context;
  return write(db, () => {
    const before = findRequest(db, "id", id);
    if (!before || changedFields(before, details).length === 0) return null;
    // Each version has one entry, so these are the entries that the form had not seen.
    const unseen = historyOf(db, id).slice(version);
    const rival = unseen.findLast(({ action }) => action === "corrected" || action === "contact-corrected");
    if (rival) return rival;
    // Companions were given the number of whoever asked for them.
    const [was, phone] = [before.bookerPhone ?? before.phone, details.bookerPhone ?? details.phone];
    const companions = was === phone ? [] : listParty(db, id).filter((one) => one.phone === was);
    const correct = (request: StoredRequest, to: ContactDetails): void =>
      correctRequest(context, { ...request, appointment: followCorrection(context, request, to, who) }, to, who);
    correct(before, details);
    for (const one of companions) correct(one, { ...contactDetailsOf(one), phone });
    return null;
  });
}

/**
 * Corrects a patient, her open requests, and the closed ones that had the same mistake. `version` is the last entry of
 * her history that was seen. Resolves to a colleague's correction or merge, if one came first.
 */
export function correctPatient(
  context: ActionContext,
  { id, who, version, details }: Omit<Correction, "id"> & { id: number },
): Promise<HistoryEntry | null> {
  const { db } = context;
  return write(db, () => {
    const patient = findPatient(db, id);
    const changed = patient ? changedFields(patient, details) : [];
    if (!patient || changed.length === 0) return null;
    const rival = patientHistory(db, id).findLast((entry) => entry.id > version && entry.action !== "note");
    if (rival) return rival;

    savePatient(context, patient, details, who);
    for (const request of listRequestsOf(db, id)) {
      const isOpen = OPEN_STATUSES.includes(request.status);
      const fields = changed.filter((field) => isOpen || request[field] === patient[field]);
      const changes = Object.fromEntries(fields.map((field) => [field, details[field]]));
      correctRequest(context, request, { ...contactDetailsOf(request), ...changes }, who);
    }
    refreshFollowUps(context, id);
    return null;
  });
}
