import type { DeskRoute } from "~/desk/context.server";
import { patientPath } from "~/desk/paths";
import { patientDetailsPage, savePatientCorrection } from "./details.server";
import { erasePatientPage, postErasePatient } from "./erase-patient.server";
import { duplicatesPage, mergePage, postMerge } from "./merge.server";
import { patientPage, postPatientNote } from "./patient.server";

export const PATIENT_ROUTES: DeskRoute[] = [
  { method: "get", path: patientPath(":id"), handle: patientPage },
  { method: "post", path: patientPath(":id"), handle: postPatientNote, keepsDraft: true },
  { method: "get", path: patientPath(":id", "details"), handle: patientDetailsPage },
  { method: "post", path: patientPath(":id", "details"), handle: savePatientCorrection, keepsDraft: true },
  { method: "get", path: patientPath(":id", "duplicates"), handle: duplicatesPage },
  { method: "post", path: patientPath(":id", "search"), handle: duplicatesPage },
  { method: "get", path: patientPath(":id", "merge"), handle: mergePage },
  { method: "post", path: patientPath(":id", "merge"), handle: postMerge },
  { method: "get", path: patientPath(":id", "erase"), handle: erasePatientPage },
  { method: "post", path: patientPath(":id", "erase"), handle: postErasePatient },
];
