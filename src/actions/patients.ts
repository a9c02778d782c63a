import { CONTACT_FIELDS } from "~/domain/patient";
import { MINUTE } from "~/domain/time";
import { addHistory, patientHistory } from "~/store/history";
import { readRecord, stampOf } from "~/store/patient-record";
import {
  deletePatient,
  findMergedInto,
  findPatient,
  mergeLabel,
  movePatientRows,
  savePatientDetails,
} from "~/store/patients";
import { write } from "~/store/write";
import type { ActionContext } from "./context";
import { detailText } from "./correct-details";
import { refreshFollowUps } from "./follow-ups";

/** The same note again within this time is a double tap or a retry. */
const RETRY_WITHIN: number = 10 * MINUTE;

/** Resolves to the patient who has the note, as a colleague may have merged her meanwhile. Null if she is erased. */
export function notePatient(
  { db, clock }: ActionContext,
  id: number,
  who: string,
  note: string,
): Promise<number | null> {
  return write(db, () => {
    const patient = findPatient(db, id) ?? findMergedInto(db, id);
    if (!patient) return null;
    const last = patientHistory(db, patient.id).at(-1);
    const isRepeat = last?.who === who && last.note === note && clock() - last.at < RETRY_WITHIN;
    if (!isRepeat) addHistory(db, { patientId: patient.id, at: clock(), who, action: "note", note });
    return patient.id;
  });
}

export interface Merge {
  /** The two as they were shown, in order. */
  ids: [number, number];
  /** Whose details stay. */
  keep: number;
  stamp: string;
  who: string;
}

/** Makes two patients one. Their visits keep their own details and private links. */
export function mergePatients(context: ActionContext, { ids, keep, stamp, who }: Merge): Promise<"merged" | "changed"> {
  const { db, clock } = context;
  return write(db, () => {
    const records = ids.map((id) => readRecord(db, id));
    const otherId = ids[0] === keep ? ids[1] : ids[0];
    const [kept, other] = [keep, otherId].map((id) => findPatient(db, id));
    // A double tap, or a colleague who chose the same.
    if (!other && findMergedInto(db, otherId)?.id === keep) return "merged";
    if (!kept || !other || keep === otherId || stampOf(records) !== stamp) return "changed";

    movePatientRows(db, other.id, keep);
    deletePatient(db, other.id);
    savePatientDetails(db, keep, { ...kept, phone: kept.phone ?? other.phone, email: kept.email ?? other.email });
    const details = CONTACT_FIELDS.map((field) => detailText(other, field)).filter(Boolean);
    addHistory(db, {
      patientId: keep,
      at: clock(),
      who,
      action: "merged",
      note: mergeLabel(other.id) + details.join(", "),
    });
    refreshFollowUps(context, keep);
    return "merged";
  });
}
