import type { Clinic, TreatmentLists } from "~/domain/clinic";
import type { Vocabulary } from "~/domain/describe";
import type { Locale } from "./locale";

/** All that a receipt, a mail or the desk needs to speak of a request in one language. */
export interface Wording extends Locale, Vocabulary {
  clinic: Clinic;
}

export function wordingOf(
  { clinic, treatments }: { clinic: Clinic; treatments: TreatmentLists },
  { language, words, format }: Locale,
): Wording {
  return { language, words, format, clinic, schedule: clinic, treatments, choices: words.choices };
}
