import { expect, test } from "vitest";
import { stylesUsedBy } from "./page-styles";

test.each([
  [".card h3", "`card wide`", true],
  [".card h3", "`cards`", false],
  [String.raw`.lg\:w-1\/2`, '"a lg:w-1/2"', true],
  [String.raw`:is(.\*\:grow>*)`, '"grow"', false],
  [":is(.card,.chip) a", '"chip"', true],
  [".card,.chip", '"chip"', true],
  ["a:not(.card)", "", true],
  ["table", "", true],
])("%s, with the code %s, is kept: %s", (selector, code, kept) => {
  expect(stylesUsedBy(`@media print{${selector}{top:0}}`, code) !== "").toBe(kept);
});
