import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bestMatches, indexEntry } from "./blog-search";

const word = fc.constantFrom(
  ..."root canal cost gum crowns tooth teeth cavities brushes दात वाचवा ₹50 child's (x-ray) of the".split(" "),
);
const words = fc.array(word, { minLength: 1, maxLength: 6 });
const text = words.map((all) => all.join(" "));
const texts = fc.array(fc.tuple(text, text, text), { minLength: 1, maxLength: 12 });
const search = (all, sought) =>
  bestMatches(
    all.map((fields, at) => indexEntry(at, fields)),
    sought,
  );

test("any stretch of a text finds it", async () => {
  await fc.assert(
    fc.property(texts, fc.nat(2), fc.nat(30), fc.nat(40), (all, field, from, length) => {
      expect(search(all, all[0][field].slice(from, from + length).toUpperCase())).toContain(0);
    }),
  );
});

test("the order of the words never changes which texts are found", async () => {
  await fc.assert(
    fc.property(texts, words, (all, sought) => {
      const [forwards, backwards] = [sought, sought.toReversed()].map((one) => search(all, one.join(" ")).sort());
      expect(backwards).toEqual(forwards);
    }),
  );
});

test("a word that is in no text finds nothing, and a blank search finds all in order", async () => {
  await fc.assert(
    fc.property(texts, text, fc.string({ unit: "binary" }), (all, sought, noise) => {
      expect(search(all, `zebra ${sought} ${noise}`)).toEqual([]);
      expect(search(all, " ")).toEqual([...all.keys()]);
    }),
  );
});

test("a title outranks a summary, and a summary the body", async () => {
  await fc.assert(
    fc.property(text, (sought) => {
      expect(
        search(
          [
            ["", "", sought],
            ["", sought, ""],
            [sought, "", ""],
          ],
          sought,
        ),
      ).toEqual([2, 1, 0]);
    }),
  );
});

test("the phrase outranks its words apart", () => {
  expect(
    search(
      [
        ["", "", "canal root"],
        ["", "", "root canal"],
      ],
      "root canal",
    ),
  ).toEqual([1, 0]);
});

test.each([
  ["cavity", "cavities"],
  ["tooth", "teeth"],
  ["child", "children"],
  ["abscess", "abscesses"],
  ["crown", "crowns"],
])("%s and %s find the same, in the same order", (singular, plural) => {
  const all = [
    ["", "", singular],
    ["", "", "each"],
    [plural, "", ""],
    ["", singular, ""],
  ];
  expect([search(all, singular), search(all, plural)]).toEqual([
    [2, 3, 0],
    [2, 3, 0],
  ]);
});

test("500 long articles are searched in a moment, however long the search", () => {
  const vocabulary = Array.from({ length: 1000 }, (_, at) => `word${at}`);
  const index = Array.from({ length: 500 }, (_, at) => indexEntry(at, ["", "", vocabulary.join(" ")]));
  const started = performance.now();
  expect(bestMatches(index, vocabulary.toReversed().join(" "))).toHaveLength(500);
  expect(performance.now() - started).toBeLessThan(1000);
});
