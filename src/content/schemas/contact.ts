import { type Field, field } from "~/content/fields/define";
import { quoted } from "~/content/problem";
import { SAMPLE } from "~/content/sample/identity";
import { parseClinicPhone } from "~/domain/clinic-phone";
import { parseEmail, singleLine } from "~/domain/parse";
import type { Phone } from "~/domain/phone";

const PHONE_FAULTS: Record<"short" | "long" | "unreadable", string> = {
  short: "has too few digits.",
  long: "has too many digits.",
  unreadable: "is not one phone number.",
};

export const phone: Field<Phone> = field("phone", (typed, refuse) => {
  // The sample's number can ring nobody, so the parser for real ones refuses it.
  if (/^(91)?0{10}$/.test(typed.replace(/\D/g, ""))) return SAMPLE.phone;
  const reading = parseClinicPhone(typed);
  if ("phone" in reading) return reading.phone;
  const message = `${quoted(singleLine(typed))} ${PHONE_FAULTS[reading.problem]}`;
  return refuse({ message, fix: "Write ten digits, with the area code for a landline." });
});

export const email: Field<string> = field(
  "email",
  (typed, refuse) =>
    parseEmail(typed) ??
    refuse({
      message: `${quoted(singleLine(typed))} is not an e-mail address.`,
      fix: "Write one, as in name@clinic.in.",
    }),
);

export const webAddress: Field<string> = field("web-address", (typed, refuse) => {
  const address = typed.trim().replace(/^(?![a-z]+:)/i, "https://");
  if (/^https?:\/\/[^\s/@]+\.[a-z]{2}\S*$/i.test(address) && URL.canParse(address)) return new URL(address).href;
  const message = `${quoted(singleLine(typed))} is not a web address.`;
  return refuse({ message, fix: "Copy the whole address from your browser, starting with https://." });
});

/** What a map is searched for. Searching for a link finds nothing, so directions would lead nowhere. */
export const mapPlace: Field<string> = field("map-place", (typed, refuse) =>
  /:\/\/|\w\.[a-z]{2,}\//i.test(typed)
    ? refuse({
        message: "A link cannot be looked up on a map.",
        fix: 'Open the link, and copy the plus code under the address, or the position as in "21.15, 79.11".',
      })
    : singleLine(typed),
);
