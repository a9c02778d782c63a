import { isSameName, mayBeSameName } from "~/domain/names";
import { type Patient, phonesOf } from "~/domain/patient";
import type { Database } from "~/store/database";
import type { PatientRecord } from "~/store/patient-record";
import { listPatientsOn, searchPatients } from "~/store/patients";

const NAMESAKES_READ = 20;
const MOST_SUGGESTED = 5;

/** The other patients on any of her numbers. */
export function relativesOf(db: Database, { patient, requests }: PatientRecord): Patient[] {
  return listPatientsOn(db, phonesOf([patient, ...requests])).filter(({ id }) => id !== patient.id);
}

/** A similar name on her phone, or the same name on another. */
export function likelyDuplicates(db: Database, record: PatientRecord): Patient[] {
  const { id, name } = record.patient;
  const found = [
    ...relativesOf(db, record).filter((one) => mayBeSameName(name, one.name)),
    ...searchPatients(db, name, NAMESAKES_READ).filter((one) => one.id !== id && isSameName(name, one.name)),
  ];
  return [...new Map(found.map((one) => [one.id, one])).values()].slice(0, MOST_SUGGESTED);
}
