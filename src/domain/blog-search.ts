// Finds the texts that hold every word of a search, in any order, and ranks them.
import { singleLine } from "./parse";

/** Folded, and in falling order of how much a match says about the subject. */
export type SearchFields = [title: string, summary: string, body: string];

export interface IndexEntry<Item> {
  item: Item;
  fields: SearchFields;
}

const FIELD_WEIGHTS: number[] = [9, 3, 1];

/** Repeats in the body settle ties. All of them together count for less than a match in the summary. */
const REPEATS = { most: 7, weight: 0.25 };

/** Bounds the work that one address can ask of the server. */
const MOST_WORDS = 12;

/** People type whole questions, and an article need not repeat these words to answer one. */
const FILLERS: Set<string> = new Set(
  "a an and are can do does for how i in is it much my of on or should the to what when why with".split(" "),
);

const IRREGULAR: [singular: string, plural: string][] = [
  ["tooth", "teeth"],
  ["child", "children"],
  ["woman", "women"],
];

/** Phone keyboards curl an apostrophe without being asked. */
function fold(text: string): string {
  return singleLine(text.normalize("NFKC")).toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

export function indexEntry<Item>(item: Item, [title, summary, body]: SearchFields): IndexEntry<Item> {
  return { item, fields: [fold(title), fold(summary), fold(body)] };
}

/** "Crowns" becomes "crown", "cavities" "cavity" and "teeth" "tooth". */
function singularOf(word: string): string {
  const irregular = IRREGULAR.find(([, plural]) => word === plural || word === `${plural}s`);
  if (irregular) return irregular[0];
  if (/^[a-z]{2,}[^aeiou]ies$/.test(word)) return `${word.slice(0, -3)}y`;
  return word.replace(/^([a-z]+(?:ss|sh|x))es$/, "$1").replace(/^([a-z]{2,}[^s])s$/, "$1");
}

/** A plural that begins with its singular is found through it. */
function spellingsOf(singular: string): string[] {
  const plural = IRREGULAR.find(([one]) => one === singular)?.[1] ?? singular.replace(/([^aeiou])y$/, "$1ies");
  return plural.startsWith(singular) ? [singular] : [singular, plural];
}

/** Each word's spellings. One is a part of the phrase, so a text that holds the phrase holds every word. */
function wordsOf(phrase: string): string[][] {
  const all = phrase.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [phrase];
  const telling = all.filter((word) => !FILLERS.has(word));
  const singulars = (telling.length > 0 ? telling : all).map(singularOf);
  return [...new Set(singulars)].slice(0, MOST_WORDS).map(spellingsOf);
}

function weightOf(spellings: string[], fields: SearchFields): number {
  return FIELD_WEIGHTS[fields.findIndex((field) => spellings.some((one) => field.includes(one)))] ?? 0;
}

function repeatsOf(spellings: string[], [, , body]: SearchFields): number {
  const found = spellings.reduce((sum, one) => sum + body.split(one, REPEATS.most + 2).length - 1, 0);
  return Math.min(REPEATS.most, Math.max(0, found - 1));
}

/** Zero if a word is missing. */
function scoreOf(phrase: string, words: string[][], fields: SearchFields): number {
  let score = 0;
  for (const word of words) {
    const weight = weightOf(word, fields);
    if (weight === 0) return 0;
    score += weight + repeatsOf(word, fields) * REPEATS.weight;
  }
  // A lone word is no phrase, or its singular and plural would rank differently.
  return words.length > 1 ? score + weightOf([phrase], fields) * words.length : score;
}

/** Best first. Equals keep their order. */
export function bestMatches<Item>(index: IndexEntry<Item>[], search: string): Item[] {
  const phrase = fold(search);
  if (!phrase) return index.map(({ item }) => item);
  const words = wordsOf(phrase);
  return index
    .map(({ item, fields }) => ({ item, score: scoreOf(phrase, words, fields) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}
