import { hash } from "node:crypto";
import type { Patient } from "~/domain/patient";
import type { StoredRequest } from "~/domain/stored-request";
import type { Database } from "./database";
import { type HistoryEntry, patientHistory } from "./history";
import { findPatient, listRequestsOf } from "./patients";

/** All that is kept under one patient. */
export interface PatientRecord {
  patient: Patient;
  requests: StoredRequest[];
  history: HistoryEntry[];
}

export function readRecord(db: Database, id: number): PatientRecord | null {
  const patient = findPatient(db, id);
  return patient && { patient, requests: listRequestsOf(db, id), history: patientHistory(db, id) };
}

/** A form posts the stamp of what it showed, so that it cannot act on a colleague's change unawares. */
export function stampOf(shown: unknown): string {
  return hash("sha256", JSON.stringify(shown), "base64url");
}
