// People's names, in any script.
import { distance } from "fastest-levenshtein";
import { folded, slugOf } from "./slug";

const TITLES = ["mr", "mrs", "ms", "miss", "dr", "smt", "shri", "श्री", "श्रीमती", "सौ", "डॉ"];
const MOST_INITIALS = 3;

function wordsOf(name: string): string[] {
  const words = slugOf(name).split("-");
  return words.filter(
    (word, index) => /^\p{L}/u.test(word) && (index > 0 || words.length === 1 || !TITLES.includes(word)),
  );
}

export function isSameName(one: string, other: string): boolean {
  return one === other || (folded(one) !== "" && folded(one) === folded(other));
}

/** "Meera" and "Mira" are one name, written in Latin letters by two people. */
function bySound(word: string): string {
  return word.replaceAll("ee", "i").replaceAll("oo", "u").replaceAll("w", "v").replace(/(.)\1/gu, "$1");
}

/** For two names on one phone. Relatives share a surname, so the given name decides. */
export function mayBeSameName(one: string, other: string): boolean {
  const [first = [], second = []] = [one, other].map((name) => wordsOf(name).map(bySound));
  const [given, otherGiven] = [first[0], second[0]];
  if (!given || !otherGiven) return false;
  // The surname may have been written first.
  if (first.toSorted().join() === second.toSorted().join()) return true;
  return distance(given, otherGiven) <= (Math.min(given.length, otherGiven.length) > 3 ? 1 : 0);
}

/** "M. J.", or "मी. जो.": a Devanagari letter keeps its vowel sign. */
export function initialsOf(name: string): string {
  const letters = new Intl.Segmenter("en", { granularity: "grapheme" });
  const initials = wordsOf(name).map((word) => `${letters.segment(word).containing(0)?.segment.toUpperCase()}.`);
  return initials.slice(0, MOST_INITIALS).join(" ");
}
