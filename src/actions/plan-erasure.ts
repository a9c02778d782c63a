// What erasing a person would remove. It changes nothing.
import { isSameName, mayBeSameName } from "~/domain/names";
import { phonesOf } from "~/domain/patient";
import type { StoredRequest } from "~/domain/stored-request";
import type { Database } from "~/store/database";
import { type PatientRecord, readRecord, stampOf } from "~/store/patient-record";
import { listRequestsOn, listUnbookedWith, patientOf } from "~/store/patients";
import { findRequest } from "~/store/requests";

export interface Erasure extends PatientRecord {
  /** Every name that she has been booked under. */
  names: string[];
  /** Unbooked requests that may be hers. Anyone can have typed them, so staff choose. */
  lookAlikes: StoredRequest[];
  /** Other people's requests, which stay and lose her name. */
  asCompanion: StoredRequest[];
  asBooker: StoredRequest[];
  stamp: string;
}

export function planErasure(db: Database, id: number): Erasure | null {
  const record = readRecord(db, id);
  if (!record) return null;
  const own = [record.patient, ...record.requests];
  const names = [...new Set(own.map(({ name }) => name))];
  const emails = [...new Set(own.flatMap(({ email }) => email ?? []))];
  const isHers = (name: string | null): boolean => names.some((one) => isSameName(one, name ?? ""));
  const othersAmong = (requests: StoredRequest[]): StoredRequest[] =>
    [...new Map(requests.map((one) => [one.id, one])).values()].filter(
      (one) => !record.requests.some((hers) => hers.id === one.id),
    );

  const leads = record.requests.flatMap(({ party }) => (party && findRequest(db, "id", party)) || []);
  const family = othersAmong([...listRequestsOn(db, phonesOf(own)), ...leads]);
  const plan = {
    ...record,
    names,
    lookAlikes: othersAmong([...family, ...listUnbookedWith(db, names, emails)]).filter(
      (one) => names.some((name) => mayBeSameName(name, one.name)) && !patientOf(db, one),
    ),
    asCompanion: family.filter(({ companions }) => companions.some(({ name }) => isHers(name))),
    asBooker: family.filter(({ bookerName }) => isHers(bookerName)),
  };
  return { ...plan, stamp: stampOf(plan) };
}
