import { expect, test } from "vitest";
import { locales } from "./locales";
import { chatCatalogues, mailCatalogues } from "./mail/catalogues";

const HOURS = [
  { from: 10 * 60, to: 15 * 60 },
  { from: 17 * 60, to: 19 * 60 + 30 },
];

test.each([
  ["en", "12 AM|10 AM|12 PM|6:30 PM|9 PM", "10 AM–3 PM and 5–7:30 PM", "Wednesday 10 March 2027"],
  [
    "mr",
    "रात्री 12|सकाळी 10|दुपारी 12|संध्याकाळी 6:30|रात्री 9",
    "सकाळी 10 ते दुपारी 3 आणि संध्याकाळी 5 ते 7:30",
    "बुधवार 10 मार्च 2027",
  ],
  [
    "hi",
    "रात 12 बजे|सुबह 10 बजे|दोपहर 12 बजे|शाम 6:30 बजे|रात 9 बजे",
    "सुबह 10 से दोपहर 3 बजे और शाम 5 से 7:30 बजे",
    "बुधवार 10 मार्च 2027",
  ],
])("%s tells the time and date as people say them", (language, times, spans, date) => {
  const { format } = locales[language];
  expect([24, 10, 12, 18.5, 21].map((hour) => format.time(hour * 60)).join("|")).toBe(times);
  expect(format.spans(HOURS)).toBe(spans);
  expect(format.date("2027-03-10")).toBe(date);
});

/** Every string by its path. A sentence is given the numbers 701, 702 and 703 for its blanks. */
function sentences(entry, path = "") {
  if (typeof entry === "object")
    return Object.entries(entry).flatMap(([key, inner]) => sentences(inner, `${path}.${key}`));
  return [[path, typeof entry === "function" ? entry(701, 702, 703) : entry]];
}

const allWords = (language) =>
  new Map(sentences({ ...locales[language].words, mail: mailCatalogues[language], chat: chatCatalogues[language] }));

// Types cannot see a short list, an unused blank or a sentence left in English.
test.each(["mr", "hi"])("%s says all that English says, in its own script and with Latin digits", (language) => {
  const [english, translated] = [allWords("en"), allWords(language)];
  const facts = (text) => text.match(/\b(70\d|112|24)\b/g)?.sort();
  expect([...translated.keys()].sort()).toEqual([...english.keys()].sort());
  for (const [path, text] of translated) {
    expect(facts(text), path).toEqual(facts(english.get(path)));
    const unbranded = text.replace(/WhatsApp|Google( Maps| Analytics)?|Invisalign|Facebook|Twitter|LinkedIn/g, "");
    expect(unbranded, path).not.toMatch(/[a-z०-९]/i);
  }
});
