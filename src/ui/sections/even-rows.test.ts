import { expect, test } from "vitest";
import { evenRows } from "./even-rows";

test.each([
  [3, "1 22 333 2222 33322 333333 3332222 33333322"],
  [4, "1 22 333 4444 33322 333333 4444333 44444444"],
])("one to eight cards fill rows of up to %i, and none is left alone", (most, rows) => {
  expect([1, 2, 3, 4, 5, 6, 7, 8].map((count) => evenRows(count, most).join("")).join(" ")).toBe(rows);
});
