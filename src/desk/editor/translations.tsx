import type { ReactNode } from "react";
import type { FieldDescription } from "~/domain/field-description";
import { TRANSLATIONS } from "~/domain/form-values";
import { LANGUAGE_NAMES, LANGUAGES, type Language } from "~/domain/language";
import type { Behind } from "./model";
import { LinkRow } from "./parts";

export function hasWords({ translated, fields = {}, item }: FieldDescription): boolean {
  return translated || [...Object.values(fields), ...(item ? [item] : [])].some(hasWords);
}

export function LanguageTabs({
  chosen,
  onChoose,
}: {
  chosen: Language;
  onChoose(language: Language): void;
}): ReactNode {
  return (
    <fieldset aria-label="Languages shown" className="grid max-w-sm grid-cols-3 gap-1.5">
      {LANGUAGES.map((language) => (
        <button
          key={language}
          type="button"
          lang={language}
          aria-pressed={language === chosen}
          onClick={() => onChoose(language)}
          className="chip"
        >
          {language !== "en" && "+ "}
          {LANGUAGE_NAMES[language]}
        </button>
      ))}
    </fieldset>
  );
}

export function BehindList({ behind }: { behind: Behind[] }): ReactNode {
  return TRANSLATIONS.map((language) => {
    const rows = behind.filter((one) => one.language === language);
    return (
      <section key={language} className="mt-3">
        <h2 className="mb-1">
          Fallen behind in <span lang={language}>{LANGUAGE_NAMES[language]}</span>
        </h2>
        <p className="mb-2 text-label text-soft">
          {rows.length > 0 ? "Readers get the English for these." : "Nothing. Every translation matches its English."}
        </p>
        <ul>
          {rows.map(({ title, href, outdated, missing }) => (
            <LinkRow
              key={href}
              title={title}
              href={href}
              detail={[outdated > 0 && `${outdated} changed in English`, missing > 0 && `${missing} not translated`]
                .filter(Boolean)
                .join(", ")}
            />
          ))}
        </ul>
      </section>
    );
  });
}
