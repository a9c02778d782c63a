// Agreement to recall mail is an entry in a request's history, which says who gave it and when.
import type { Patient } from "~/domain/patient";
import type { StoredRequest } from "~/domain/stored-request";
import type { Database } from "~/store/database";
import { type HistoryEntry, latestEntry } from "~/store/history";

export function latestDecision(db: Database, requests: StoredRequest[]): HistoryEntry | null {
  const ids = requests.map(({ id }) => id);
  return latestEntry(db, ids, ["recall-agreed", "recall-stopped"]);
}

export function agreesToRecall(db: Database, request: StoredRequest): boolean {
  return latestDecision(db, [request])?.action === "recall-agreed";
}

export function hasSameEmail(one: Pick<Patient, "email">, other: Pick<Patient, "email">): boolean {
  return one.email !== null && one.email.toLowerCase() === other.email?.toLowerCase();
}

/** Anyone can ask for a visit in her name, so a request speaks for her once she has come to it, or if it has her address. */
export function speaksFor(patient: Patient, request: StoredRequest): boolean {
  return request.email !== null && (request.status === "attended" || hasSameEmail(patient, request));
}

/** The request to whose address her recalls are mailed, if her latest word is yes. */
export function recallConsentOf(db: Database, patient: Patient, requests: StoredRequest[]): StoredRequest | null {
  const hers = requests.filter((request) => speaksFor(patient, request));
  const latest = latestDecision(db, hers);
  return (latest?.action === "recall-agreed" && hers.find(({ id }) => id === latest.requestId)) || null;
}
