// What the site runs on when a file that every page needs has a mistake. None of it states a fact about the clinic.
import * as v from "valibot";
import { peek } from "~/content/fields/shape";
import { type BookingFile, bookingFile, DEFAULT_SLOT_MINUTES } from "~/content/schemas/booking";
import type { ClinicFile } from "~/content/schemas/clinic";

/** The fields of clinic.yaml that the site can do without, as they are then read. */
export const CLINIC_SUBSTITUTES: Partial<Record<keyof ClinicFile, unknown>> = {
  whatsapp: undefined,
  blurb: "",
  reasons: undefined,
  social: undefined,
  listingUrl: undefined,
  claims: undefined,
  show: { testimonials: "no", ratings: "no", offers: "no" },
  emailRequired: undefined,
  languages: undefined,
};

/** Keeps the forms open, with one choice of treatment. */
export function substituteBooking(broken: unknown): BookingFile {
  const options = new Map([["visit", "Dental visit"]]);
  return {
    slotMinutes: v.parse(
      v.fallback(bookingFile.entries.slotMinutes, DEFAULT_SLOT_MINUTES),
      peek(broken, "slotMinutes"),
    ),
    offerClosingTime: v.parse(
      v.fallback(bookingFile.entries.offerClosingTime, false),
      peek(broken, "offerClosingTime"),
    ),
    lengths: [],
    family: options,
    quick: [],
    exact: new Map([["general", { group: "General", urgent: false, options }]]),
  };
}
