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

/** Phone keyboards curl an apostrophe without being asked. */
function fold(text: string): string {
  return singleLine(text.normalize("NFKC")).toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

export function indexEntry<Item>(item: Item, [title, summary, body]: SearchFields): IndexEntry<Item> {
  return { item, fields: [fold(title), fold(summary), fold(body)] };
}

/** Each is a part of the phrase, so a text that holds the phrase holds them all. "Crowns" also finds "crown". */
function wordsOf(phrase: string): string[] {
  const all = phrase.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [phrase];
  const telling = all.filter((word) => !FILLERS.has(word));
  const stems = (telling.length > 0 ? telling : all).map((word) => word.replace(/^([a-z]{2,}[^s])s$/, "$1"));
  return [...new Set(stems)].slice(0, MOST_WORDS);
}

function weightOf(sought: string, fields: SearchFields): number {
  return FIELD_WEIGHTS[fields.findIndex((field) => field.includes(sought))] ?? 0;
}

function repeatsOf(word: string, [, , body]: SearchFields): number {
  return Math.max(0, body.split(word, REPEATS.most + 2).length - 2);
}

/** Zero if a word is missing. */
function scoreOf(phrase: string, words: string[], fields: SearchFields): number {
  let score = 0;
  for (const word of words) {
    const weight = weightOf(word, fields);
    if (weight === 0) return 0;
    score += weight + repeatsOf(word, fields) * REPEATS.weight;
  }
  return score + weightOf(phrase, fields) * words.length;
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
