// Every language at once, for the server. A browser loads only the catalogue of its page.
import { type ClockWords, calendarNames, createFormats, meridiem } from "~/domain/formats";
import type { Language } from "~/domain/language";
import { words as en, type Words } from "./en";
import { words as hi } from "./hi";
import { words as mr } from "./mr";
import type { Locale } from "./wording";

function partsOfDay(morning: string, afternoon: string, evening: string, night: string): (hour: number) => string {
  return (hour: number): string => {
    if (hour < 4 || hour >= 20) return night;
    if (hour < 12) return morning;
    return hour < 17 ? afternoon : evening;
  };
}

// Intl's day periods are nouns ("सकाळ 10") where people say "सकाळी 10".
const CLOCK_WORDS: Record<Language, ClockWords> = {
  en: {
    and: "and",
    to: "–",
    oClock: "",
    closed: "Closed",
    ordinals: ["1st", "2nd", "3rd", "4th", "5th"],
    period: meridiem,
  },
  mr: {
    and: "आणि",
    to: " ते ",
    oClock: "",
    closed: "बंद",
    ordinals: ["पहिला", "दुसरा", "तिसरा", "चौथा", "पाचवा"],
    period: partsOfDay("सकाळी", "दुपारी", "संध्याकाळी", "रात्री"),
  },
  hi: {
    and: "और",
    to: " से ",
    oClock: " बजे",
    closed: "बंद",
    ordinals: ["पहला", "दूसरा", "तीसरा", "चौथा", "पाँचवाँ"],
    period: partsOfDay("सुबह", "दोपहर", "शाम", "रात"),
  },
};

function locale(language: Language, words: Words): Locale {
  return { language, words, format: createFormats(calendarNames(language, CLOCK_WORDS[language])) };
}

export const locales: Record<Language, Locale> = { en: locale("en", en), mr: locale("mr", mr), hi: locale("hi", hi) };
