import type { Site } from "~/content/site";
import type { Language } from "~/domain/language";
import { locales } from "~/words/locales";
import { type Wording, wordingOf } from "~/words/wording";

/** English stands in for a language that has since been switched off. */
export function wordingIn(language: Language, site: Site): Wording {
  const content = site.byLanguage[language] ?? site.byLanguage.en;
  return wordingOf(content, locales[content.language]);
}
