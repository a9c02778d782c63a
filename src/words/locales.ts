// Every language at once, for the server. A browser loads only the catalogue of its page.
import { calendarNames, createFormats } from "~/domain/formats";
import type { Language } from "~/domain/language";
import { CLOCK_WORDS } from "./clock";
import { words as en, type Words } from "./en";
import { words as hi } from "./hi";
import type { Locale } from "./locale";
import { words as mr } from "./mr";

function locale(language: Language, words: Words): Locale {
  return { language, words, format: createFormats(calendarNames(language, CLOCK_WORDS[language])) };
}

export const locales: Record<Language, Locale> = { en: locale("en", en), mr: locale("mr", mr), hi: locale("hi", hi) };
