import type { ContentDraft } from "~/content/editing/draft";
import { TRANSLATIONS, translationGaps } from "~/domain/form-values";
import { withQuery } from "~/domain/paths";
import { BEHIND, type Behind } from "./model";
import { COLLECTIONS, SCREENS, type Screen, screenFor, shownField } from "./screens.server";

/** Of the files that have a translation at all. */
export function translationsBehind(draft: ContentDraft): Behind[] {
  return TRANSLATIONS.flatMap((language) => {
    const items = COLLECTIONS.flatMap(({ folder }) => draft.keysIn(folder))
      .filter((key) => draft.has(key, language) && !SCREENS.some((screen) => screen.key === key))
      .flatMap((key) => screenFor(draft, key) ?? []);
    const screens: Screen[] = [...SCREENS.filter(({ key }) => draft.has(key, language)), ...items];
    return screens
      .map((screen) => ({
        title: screen.title,
        href: withQuery(screen.href, { language, find: BEHIND }),
        language,
        ...translationGaps(shownField(screen), draft.values(screen.key), language),
      }))
      .filter(({ outdated, missing }) => outdated + missing > 0);
  });
}
