import { checkLink } from "~/content/fields/links";
import { placeholdersOf } from "~/content/fields/placeholders";
import type { ContentFiles } from "~/content/folder/content-files";
import type { ImageRegistry } from "~/content/pictures/image-registry";
import { sortProblems } from "~/content/problem";
import type { ClinicFile } from "~/content/schemas/clinic";
import type { Site } from "~/content/site";
import { LANGUAGES, type Language } from "~/domain/language";
import type { IsoDate } from "~/domain/time";
import { locales } from "~/i18n/locales";
import { toClinic } from "./convert";
import { destinationsOf, localLink } from "./destinations";
import { readEnglish, type ScopeFor } from "./english";
import { idsIn, noticeRepeatedTitles, openEnglishFiles } from "./english-files";
import { CLINIC_SUBSTITUTES } from "./substitutes";
import { Translator } from "./translate";

/** Turns the folder's files into a site. Problems are collected in `contentFiles`. Null if clinic.yaml is unusable. */
export function assemble(contentFiles: ContentFiles, images: ImageRegistry, today: IsoDate): Site | null {
  const files = openEnglishFiles(contentFiles);
  const ids = idsIn(files, contentFiles);

  const scopesIn = (language: Language, facts: ClinicFile | null): ScopeFor => {
    const placeholders = placeholdersOf(facts && toClinic(facts, facts, 0), locales[language].format, today);
    const destinations = destinationsOf(files, facts?.show.offers ?? true);
    return (day = today) => ({
      ids,
      placeholders,
      localLink: (address) => localLink(address, language, contentFiles),
      picture: (name) => images.use(name),
      blankPicture: () => images.useBlank(),
      link: (address) => checkLink(address, destinations, day > today ? day : today),
    });
  };
  // The clinic's file names its own facts, so it is read once to learn them and again to fill them in.
  const clinicIn = (language: Language, read: (scopeFor: ScopeFor) => ClinicFile | null): ClinicFile | null =>
    read(scopesIn(language, read(scopesIn(language, null))));

  const facts = clinicIn(
    "en",
    (scopeFor) => files.clinic?.read(scopeFor(), files.clinic.data, CLINIC_SUBSTITUTES) ?? null,
  );
  const en = readEnglish(files, facts, scopesIn("en", facts));
  const confirmed = files.launch?.read(scopesIn("en", facts)());
  noticeRepeatedTitles(files, contentFiles);
  const others = LANGUAGES.filter((language) => language !== "en");
  if (!en || !facts) {
    contentFiles.noticeUnread(others);
    return null;
  }

  const byLanguage: Site["byLanguage"] = { en };
  for (const language of others.filter((one) => en.clinic.isSample || facts.languages.includes(one))) {
    const translator = (scopeFor: ScopeFor): Translator => new Translator(language, files, contentFiles, scopeFor);
    const translated = clinicIn(language, (scopeFor) => translator(scopeFor).partial(files.clinic));
    const isPresent = contentFiles.has(`${language}/clinic`);
    if (isPresent)
      byLanguage[language] = translator(scopesIn(language, translated)).localise(en, facts, translated ?? facts);
    else if (facts.languages.includes(language)) {
      const fault = {
        message: `"${language}" stays off, as ${language}/clinic.yaml is missing.`,
        fix: "Add that file.",
      };
      files.clinic?.reportTo(contentFiles.notices)(["languages"], fault);
    }
  }
  contentFiles.noticeUnread(others.filter((language) => !byLanguage[language]));

  const notices = sortProblems(contentFiles.notices);
  return {
    byLanguage,
    switches: facts.show,
    logo: facts.logo,
    confirmed: confirmed ?? null,
    notices,
    ...images.publish(facts.logo),
  };
}
