// The facts about a clinic that rules and pages share. All of it may reach the browser.
import type { Span, WeeklyHours } from "./hours";
import type { Phone } from "./phone";
import type { IsoDate } from "./time";

export interface Branch {
  /** Requests are stored under this, so it outlives a change of name. */
  id: string;
  name: string;
  address: string;
  /** What to search for on the map: a plus code, coordinates, or else the address. */
  mapQuery: string;
  hours: WeeklyHours;
}

export interface Closure {
  /** Null closes every branch. */
  branch: string | null;
  firstDay: IsoDate;
  lastDay: IsoDate;
  /** Null closes the whole of each day. */
  hours: Span | null;
  /** Shown to visitors, such as "Diwali". May be empty. */
  reason: string;
}

export interface Schedule {
  officeHours: WeeklyHours;
  branches: Branch[];
  closures: Closure[];
  slotMinutes: number;
  /** Lets a visit start as late as closing time. Otherwise it must end by then. */
  offerClosingTime: boolean;
}

/** The branch of a clinic that has just one, so that nobody is asked to choose. */
export function onlyBranch({ branches }: Pick<Schedule, "branches">): Branch | null {
  return (branches.length === 1 && branches[0]) || null;
}

/** True where the one branch is open just when the phone is answered. */
export function hasOneSetOfHours(schedule: Schedule): boolean {
  return JSON.stringify(onlyBranch(schedule)?.hours) === JSON.stringify(schedule.officeHours);
}

export interface Clinic extends Schedule {
  name: string;
  /** One sentence for the footer. */
  blurb: string;
  city: string;
  founded: number;
  phone: Phone;
  /** The number for chats, or else the clinic's phone. Null where that is not a mobile. */
  whatsapp: Phone | null;
  email: string;
  contactAddress: string;
  social: { facebook: string | null; instagram: string | null };
  /** The booking page on a doctor-listing site. Null sends those buttons to our own form. */
  listingUrl: string | null;
  emailRequired: boolean;
  /** True while the name, phone or e-mail is still the sample's. */
  isSample: boolean;
}

export const SERVICE_CATEGORIES = [
  "pain-relief",
  "preventive",
  "cosmetic",
  "restorative",
  "pediatric",
  "general",
] as const;
export type ServiceCategory = (typeof SERVICE_CATEGORIES)[number];

export interface TreatmentOption {
  id: string;
  label: string;
}

export interface TreatmentGroup {
  name: string;
  urgent: boolean;
  options: TreatmentOption[];
}

/** A treatment page as an option: its slug and its name. */
export interface ServiceOption extends TreatmentOption {
  /** The nearest option on the long list and on the short one, or empty. */
  exact: string;
  quick: string;
}

export interface TreatmentLists {
  /** On no form's list, but any form adds the one that the patient came for. */
  services: ServiceOption[];
  exact: TreatmentGroup[];
  family: TreatmentOption[];
  quick: TreatmentOption[];
}

export interface Picture {
  /** Drawings are SVG; photos are WebP in several widths. */
  kind: "drawing" | "photo";
  src: string;
  srcSet: string | null;
  width: number;
  height: number;
  /** The part to keep in view when it is cropped, such as "50% 0%". */
  focus?: string;
}
