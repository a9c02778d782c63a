import type { Site } from "~/content/site";
import type { Clinic } from "~/domain/clinic";
import type { Vocabulary } from "~/domain/describe";
import type { Language } from "~/domain/language";
import type { Locale } from "~/words/locale";
import { locales } from "~/words/locales";

export interface Wording extends Locale, Vocabulary {
  clinic: Clinic;
}

/** English stands in for a language that has since been switched off. */
export function wordingIn(language: Language, site: Site): Wording {
  const edition = site.editions[language] ?? site.editions.en;
  const locale = locales[edition.language];
  const { clinic, treatments } = edition;
  return { ...locale, clinic, schedule: clinic, treatments, choices: locale.words.choices };
}
