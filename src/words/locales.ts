// Every language at once, for the server. A browser loads only the catalogue of its page.
import { calendarNames, createFormats, meridiem } from "~/domain/formats";
import type { Language } from "~/domain/language";
import { words as en } from "./en";
import { words as hi } from "./hi";
import type { Locale } from "./locale";
import { words as mr } from "./mr";

export const locales: Record<Language, Locale> = {
  en: { language: "en", words: en, format: createFormats(calendarNames("en", "and", meridiem)) },
  mr: { language: "mr", words: mr, format: createFormats(calendarNames("mr", "आणि")) },
  hi: { language: "hi", words: hi, format: createFormats(calendarNames("hi", "और")) },
};
