import * as v from "valibot";
import { checkLink } from "~/content/fields/links";
import { placeholdersOf } from "~/content/fields/placeholders";
import { namesIn, peek } from "~/content/fields/shape";
import type { ContentFiles } from "~/content/folder/content-files";
import type { ImageRegistry } from "~/content/pictures/image-registry";
import { sortProblems } from "~/content/problem";
import type { ClinicFile } from "~/content/schemas/clinic";
import { lookFile } from "~/content/schemas/look";
import type { Site } from "~/content/site";
import { LANGUAGES, type Language } from "~/domain/language";
import { articlePath, paths, servicePath } from "~/domain/paths";
import type { IsoDate } from "~/domain/time";
import { locales } from "~/i18n/locales";
import { FileAdapter } from "./adapt-file";
import { Adaptation } from "./adaptation";
import { toClinic } from "./convert";
import { destinationsOf, localLink } from "./destinations";
import { readEnglish, type ScopeFor } from "./english";
import { idsIn, noticeRepeatedTitles, openEnglishFiles } from "./english-files";
import { feePlaceholders, NO_FEES, toFees } from "./fees";
import { noteSources } from "./note-sources";
import { CLINIC_SUBSTITUTES } from "./substitutes";
import { Translator } from "./translate";

export interface Assembled {
  /** Made of whatever could be read. Null if clinic.yaml is unusable. */
  site: Site | null;
  /** Those of `alsoIn` that are off, which visitors must not get. */
  languagesOff: Language[];
}

/** Turns the folder's files into a site. Problems are collected in `contentFiles`. */
export function assemble(
  contentFiles: ContentFiles,
  images: ImageRegistry,
  today: IsoDate,
  alsoIn: Language[],
): Assembled {
  const all = openEnglishFiles(contentFiles);
  const others = LANGUAGES.filter((language) => language !== "en");
  const sources = noteSources(all, contentFiles, others);
  let adaptation = new Adaptation(all, null, []);
  let fees = NO_FEES;
  const feeIds = namesIn(peek(all.fees?.data, "treatments"));
  const ids = idsIn(all, contentFiles);

  const scopesIn = (language: Language, facts: ClinicFile | null): ScopeFor => {
    const placeholders = new Map([
      ...placeholdersOf(facts && toClinic(facts, facts, 0), locales[language].format, today),
      ...feePlaceholders(fees, feeIds, language),
    ]);
    const { addresses } = adaptation;
    const destinations = destinationsOf(all, facts?.show.offers ?? true, addresses);
    const service = [...addresses.keys()].flatMap((path) => path.split(servicePath("")).slice(1));
    return (day = today) => ({
      ids: { ...ids, service },
      placeholders,
      localLink: (address) => localLink(address, language, contentFiles, addresses),
      picture: (name) => images.use(name),
      blankPicture: () => images.useBlank(),
      link: (address) => checkLink(address, destinations, day > today ? day : today),
      adapt: (key, ...file) => new FileAdapter(adaptation, key, language).adapt(...file),
    });
  };
  // The clinic's file names its own facts, so it is read once to learn them and again to fill them in.
  const clinicIn = (language: Language, read: (scopeFor: ScopeFor) => ClinicFile | null): ClinicFile | null =>
    read(scopesIn(language, read(scopesIn(language, null))));
  const readClinic = (scopeFor: ScopeFor): ClinicFile | null =>
    all.clinic?.read(scopeFor(), CLINIC_SUBSTITUTES) ?? null;

  const { focus, ...look } = all.look?.read(scopesIn("en", null)()) ?? v.parse(lookFile, {});
  images.setLook(look);
  for (const { name, fault } of images.setFocalPoints(focus))
    all.look?.reportTo(contentFiles.notices)(["focus", name], fault);

  const typed = readClinic(scopesIn("en", null));
  const confirmed = all.launch?.read(scopesIn("en", typed)());
  adaptation = new Adaptation(all, typed, confirmed?.keep ?? []);
  fees = all.fees?.read(scopesIn("en", typed)()) ?? NO_FEES;
  if (!toFees(fees, "en")) adaptation.addresses.set(paths.fees, null);
  const facts = readClinic(scopesIn("en", typed));
  const files = {
    ...all,
    services: adaptation.shown(servicePath, all.services),
    articles: adaptation.shown(articlePath, all.articles),
    pages: new Map([...all.pages].filter(([name]) => name !== "offers" || !adaptation.addresses.has(paths.offers))),
  };
  const offers = Boolean(facts?.show.offers) && !adaptation.addresses.has(paths.offers);
  const en = readEnglish(files, facts, fees, scopesIn("en", facts));
  noticeRepeatedTitles(files, contentFiles);
  if (!en || !facts) {
    contentFiles.noticeUnread(others);
    return { site: null, languagesOff: [] };
  }
  if (adaptation.withheld.some(({ id }) => id === "founded")) en.claims.since = null;

  const byLanguage: Site["byLanguage"] = { en };
  const isOn = (language: Language): boolean => en.clinic.isSample || facts.languages.includes(language);
  for (const language of others.filter((one) => isOn(one) || alsoIn.includes(one))) {
    const translator = (scopeFor: ScopeFor): Translator =>
      new Translator(language, files, contentFiles, sources, scopeFor);
    const translated = clinicIn(language, (scopeFor) => translator(scopeFor).partial(files.clinic));
    const isPresent = contentFiles.has(`${language}/clinic`);
    if (isPresent)
      byLanguage[language] = translator(scopesIn(language, translated)).localise(en, facts, translated ?? facts, fees);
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
  const site: Site = {
    byLanguage,
    switches: { ...facts.show, offers },
    waitingClaims: adaptation.waiting().filter(({ id }) => !confirmed?.remove.includes(id)),
    withheldClaims: adaptation.withheld,
    moved: new Map([...adaptation.addresses].flatMap(([from, to]) => (to && to !== from ? [[from, to]] : []))),
    newSources: [...sources.added],
    look,
    logo: facts.logo,
    confirmed: confirmed ?? null,
    notices,
    ...images.publish(facts.logo),
  };
  return { site, languagesOff: others.filter((one) => !isOn(one) && alsoIn.includes(one)) };
}
