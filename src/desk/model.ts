// What the server tells the desk's pages.

import type { AppointmentTime } from "~/domain/appointment";
import type { Phone } from "~/domain/phone";
import type { Flag, Status } from "~/domain/stored-request";
import { type LayoutData, type LocalisedLayout, useLayout } from "~/ui/layout";

export interface Contact {
  name: string;
  phone: Phone;
  /** Opens a draft that suits the request's status, in its language. Left out for a landline. */
  whatsapp?: string;
}

/** A request in staff's words. */
export interface Card {
  id: string;
  version: number;
  name: string;
  status: Status;
  isMessage: boolean;
  urgent: boolean;
  suspectedSpam: boolean;
  flag: Flag | null;
  saidComing: boolean;
  wantsEarlier: boolean;
  /** Empty for English. */
  language: string;
  /** Whoever booked comes first. */
  contacts: Contact[];
  email: string | null;
  appointment: AppointmentTime | null;
  /** The booked day and time, or else those asked for. */
  when: string;
  branch: string;
  /** The treatments, or a message's subject. */
  about: string;
  message: string;
  lastNote: string;
  /** Oldest first. */
  notes: string[];
  promise: { text: string; pressing: boolean } | null;
  inClosure: boolean;
  /** The booked dentist's name, or else the preferred one's. */
  dentist: string;
  /** Its dentist is on leave then, or no longer works then. */
  needsDentist: boolean;
  patientId: number | null;
  /** The request that booked this one's family. */
  party: string | null;
  companions: string[];
}

export interface DeliveryLine {
  id: number;
  what: string;
  state: string;
  hasProblem: boolean;
  /** It will not be tried again unless someone asks. */
  givenUp: boolean;
}

/** What booking a time would mean, for staff to see before they do. */
export interface Verdict {
  appointment: AppointmentTime;
  /** One line for each person: when, for how long and with whom. */
  lines: string[];
  /** Each key is posted back, as staff's consent. */
  warnings: { key: string; text: string }[];
  /** The other visits around that time. */
  nearby: { id: string; time: number; name: string; isClash: boolean }[];
}

/** All that a booking form shows of the diary, for what is chosen in it so far. */
export interface BookingAdvice {
  verdict: Verdict | null;
  /** The chosen day's likely times, each with how many visits are in its way. */
  times: { time: number; booked: number }[];
  suggestions: AppointmentTime[];
  usualMinutes: number;
}

export interface DentistOption {
  id: string;
  name: string;
}

/** A form posts the version that it showed. */
export type Versioned = Pick<Card, "id" | "version">;

/** What has just been done. */
export interface Notice {
  text: string;
  /** It tells of a change that was not made. */
  unsaved?: boolean;
  detail?: string;
  /** The mail that it tells of is still being tried. */
  pending?: boolean;
  /** No mail has reached the patient, so staff must tell her. */
  untold?: boolean;
  requestId?: string;
  whatsapp?: string;
  /** The visit has just been attended, so staff are asked what is next. `planned` is what she has ahead already. */
  askNext?: Versioned & { planned: string[] };
  offersSitting?: boolean;
}

export interface DeskState {
  title: string;
  /** Null before sign-in. */
  who: string | null;
  isOwner: boolean;
  /** How many milliseconds the sign-in had left when the page was made. */
  signInLasts: number;
  /** The page's forms start with typing that has not been saved. */
  unsaved: boolean;
  /** How many wait for an answer, such as "3" or "999+". Empty for none. */
  waiting: string;
  /** Changes when the desk should chime. */
  chime: string;
  /** This page's address, to come back to after a change. */
  here: string;
  notice: Notice | null;
}

export interface DeskLayoutData extends LayoutData {
  desk: DeskState;
}

export function useDesk(): LocalisedLayout & DeskLayoutData {
  return useLayout() as LocalisedLayout & DeskLayoutData;
}

export function tabTitle(title: string, waiting: string): string {
  return `${waiting && `(${waiting}) `}${title} – Front desk`;
}

export const MOST_CALLS_COUNTED = 500;

export const STATUS_NAMES: Record<Status, string> = {
  new: "New",
  "no-answer": "No answer",
  confirmed: "Confirmed",
  declined: "Declined",
  cancelled: "Cancelled",
  attended: "Attended",
  missed: "Missed",
  answered: "Answered",
};

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}
