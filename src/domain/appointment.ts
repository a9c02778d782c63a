import type { Instant, IsoDate, Minutes } from "./time";
import { instantAt } from "./time";

export const APPOINTMENT_STATUSES = ["confirmed", "attended", "missed", "cancelled"] as const;
export type AppointmentStatus = (typeof APPOINTMENT_STATUSES)[number];

export interface AppointmentTime {
  branch: string;
  date: IsoDate;
  time: Minutes;
}

/** What staff booked, which may differ from what was asked for. */
export interface AppointmentDetails extends AppointmentTime {
  status: AppointmentStatus;
  /** Null is the clinic's usual length. */
  minutes: Minutes | null;
  /** A team member's id. Null is undecided. */
  dentist: string | null;
  treatments: string[];
  /** The warnings that staff accepted, which are then no reason to move it. */
  despite: ("hours" | "closure" | "dentist-hours" | "leave" | "treatment" | "past" | "own-visit")[];
  /** It was booked for a day on which only the office keeps hours. Null is not known, after format 1. */
  byArrangement: boolean | null;
}

export interface Appointment extends AppointmentDetails {
  id: number;
  patientId: number;
}

export function timeOf({ branch, date, time }: AppointmentTime): AppointmentTime {
  return { branch, date, time };
}

export function isSameTime(
  one: AppointmentTime,
  other: Partial<Record<keyof AppointmentTime, unknown>> | null,
): boolean {
  return one.branch === other?.branch && one.date === other.date && one.time === other.time;
}

export function startOf({ date, time }: AppointmentTime): Instant {
  return instantAt(date, time);
}
