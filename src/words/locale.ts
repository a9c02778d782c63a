import type { Formats } from "~/domain/formats";
import type { Language } from "~/domain/language";
import type { Words } from "./en";

export interface Locale {
  language: Language;
  words: Words;
  format: Formats;
}
