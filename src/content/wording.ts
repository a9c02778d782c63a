import type { Language } from "~/domain/language";
import { locales } from "~/i18n/locales";
import { type Wording, wordingOf } from "~/i18n/wording";
import type { Site } from "./site";

/** English stands in for a language that has since been switched off. */
export function wordingIn(language: Language, site: Site): Wording {
  const content = site.byLanguage[language] ?? site.byLanguage.en;
  return wordingOf(content, locales[content.language]);
}
