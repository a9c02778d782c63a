import { dayText, describeEntry, momentText } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import { counted } from "~/desk/model";
import type { Patient } from "~/domain/patient";
import { spacedPhone } from "~/domain/phone";
import { listBookedFor } from "~/store/appointments";
import type { HistoryEntry } from "~/store/history";
import type { NoteLine, PatientLine } from "./parts";

export function patientLine({ id, name, phone, bookerPhone }: Patient, context: DeskContext): PatientLine {
  const dates = listBookedFor(context.db, id).flatMap(({ appointment }) => appointment?.date ?? []);
  const latest = dates.sort().at(-1);
  const visits = latest && `${counted(dates.length, "booking")}, latest ${dayText(latest, context)}`;
  return { id, name, detail: [spacedPhone(phone ?? bookerPhone ?? ""), visits].filter(Boolean).join(" · ") };
}

/** Newest first. */
export function noteLines(history: HistoryEntry[], context: DeskContext): NoteLine[] {
  return history.toReversed().map((entry) => ({
    id: entry.id,
    what: entry.action === "note" ? "" : describeEntry(entry, context),
    note: entry.note,
    by: `${entry.who}, ${momentText(entry.at, context)}`,
  }));
}
