import { type Clinic, onlyBranch } from "~/domain/clinic";
import type { Vocabulary } from "~/domain/describe";
import { describeRequest } from "~/domain/describe";
import type { Formats } from "~/domain/formats";
import type { Language } from "~/domain/language";
import type { Audience, PatientRequest } from "~/domain/request-fields";
import { fieldNames, REQUEST_FIELDS, valueInWords, visibleTo } from "~/domain/request-fields";
import type { StoredRequest } from "~/domain/stored-request";
import { asBooked } from "~/domain/stored-request";
import type { Words } from "./en";
import { wordsFor } from "./for-clinic";

export interface Locale {
  language: Language;
  words: Words;
  format: Formats;
}

/** All that a receipt, a mail or the desk needs to speak of a request in one language. */
export interface Wording extends Locale, Vocabulary {
  clinic: Clinic;
}

export function wordingOf(
  { clinic, treatments, team }: { clinic: Clinic } & Pick<Vocabulary, "treatments" | "team">,
  { language, words, format }: Locale,
): Wording {
  return {
    language,
    words: wordsFor(clinic, words),
    format,
    clinic,
    schedule: clinic,
    treatments,
    team,
    choices: { ...words.choices, urgent: words.fields.patientUrgent },
  };
}

export type Line = [label: string, value: string];

/** A request's fields that are not blank and that this audience may see. A stored one gives what is booked, and `family` then says how its companions' visits stand. */
export function requestLines(
  request: StoredRequest | (PatientRequest & { id?: string }),
  audience: Audience,
  wording: Wording,
  family: string = "",
): Line[] {
  const { fields, receipt, shell } = wording.words;
  const isBookedTime = "appointment" in request && request.appointment !== null;
  const labels = { ...shell, ...fields, ...receipt, time: isBookedTime ? wording.words.visit.bookedTime : fields.time };
  const visible = visibleTo(audience, "appointment" in request ? asBooked(request) : request);
  const asked = describeRequest(visible, wording);
  // Staff hand a visit over without telling the patient, so a booked one names no dentist.
  const text = {
    ...asked,
    dentist: isBookedTime ? "" : asked.dentist,
    companions: asked.companions && (family || asked.companions),
  };
  const lines = fieldNames().flatMap((name): Line[] => {
    const { label } = REQUEST_FIELDS[name];
    if (!label || (name === "branch" && visible.branch === onlyBranch(wording.clinic)?.id)) return [];
    return [[labels[typeof label === "string" ? label : label(visible)], valueInWords(name, visible, text)]];
  });
  return [[receipt.id, request.id ?? ""] satisfies Line, ...lines].filter(([, value]) => value);
}
