import type { ContentFiles } from "~/content/folder/content-files";
import type { ContentFile } from "~/content/folder/file";
import { overlay } from "~/content/folder/overlay";
import { SOURCES_FILE, TranslationSources } from "~/content/folder/translation-sources";
import { SAMPLE_CITY } from "~/content/sample/city";
import { SAMPLE_SERVICES } from "~/content/sample/services";
import type { Language } from "~/domain/language";
import type { EnglishFiles } from "./english-files";

/** Pairs each new translation with today's English, also in a language or on a page that is off. */
export function noteSources(
  files: EnglishFiles,
  contentFiles: ContentFiles,
  languages: Language[],
): TranslationSources {
  const sources = new TranslationSources(contentFiles.textOf(SOURCES_FILE));
  const { pages, services, articles, ownPages, ...single } = files;
  const all: (ContentFile<unknown> | null)[] = [
    ...Object.values(single),
    ...pages.values(),
    ...services.values(),
    ...articles.values(),
    ...ownPages.values(),
  ];
  const unreported = contentFiles.unreported();
  const ignore = (): void => {};
  for (const english of all.filter((one) => one !== null)) {
    for (const language of languages) {
      const file = `${language}/${english.key}`;
      const words = unreported.open(file, english.schema);
      contentFiles.leaveUnread(file);
      const context = { file, sources, wrong: ignore, incomplete: ignore, stale: ignore };
      if (words) overlay(english.schema, english.data, words.data, context);
    }
  }
  // The translation of a sample treatment that was deleted is no stray file.
  for (const name of Object.keys(SAMPLE_SERVICES))
    for (const language of languages) contentFiles.leaveUnread(`${language}/services/${name}-in-${SAMPLE_CITY}`);
  return sources;
}
