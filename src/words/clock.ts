// How each language tells the time. Intl's day periods are nouns ("सकाळ 10") where people say "सकाळी 10".
import { type ClockWords, meridiem } from "~/domain/formats";
import type { Language } from "~/domain/language";

function partsOfDay(morning: string, afternoon: string, evening: string, night: string): (hour: number) => string {
  return (hour: number): string => {
    if (hour < 4 || hour >= 20) return night;
    if (hour < 12) return morning;
    return hour < 17 ? afternoon : evening;
  };
}

export const CLOCK_WORDS: Record<Language, ClockWords> = {
  en: { and: "and", to: "–", oClock: "", period: meridiem },
  mr: { and: "आणि", to: " ते ", oClock: "", period: partsOfDay("सकाळी", "दुपारी", "संध्याकाळी", "रात्री") },
  hi: { and: "और", to: " से ", oClock: " बजे", period: partsOfDay("सुबह", "दोपहर", "शाम", "रात") },
};
