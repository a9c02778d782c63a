import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Answers } from "./answers";
import { lineWithSoftHyphens, multiLine, singleLine } from "./parse";

const NEVER = [
  ..."\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069\u200E\u200F\u061C",
  ..."\u3164\u115F\u1160\uFFA0\u2800\u200B\u2060\u2063\uFEFF\u180E\u034F\u17B4\u00AD\uFFF9\uFFFC\uFE00",
  ..."\u{E0001}\u{E0041}\u{E0100}\u{1D173}\u{1D159}\u001B\u009B\u2028",
];
const ONLY_ATTACHED = [..."\u200C\u200D\uFE0F\u{E0067}\u{E007F}"];
const textOf = (...units) => fc.string({ unit: fc.oneof(...units) });
const hidden = fc.constantFrom(...NEVER, ...ONLY_ATTACHED, " ", "\n", "\u3000");

test.each([singleLine, multiLine])("%o lets no invisible character through, wherever it stands", async (read) => {
  const anything = fc.string({ unit: "binary", minLength: 1, maxLength: 1 });
  await fc.assert(
    fc.property(textOf(hidden, anything, fc.constantFrom(..."aक्❤🏴")), (typed) => {
      expect([...read(typed)].filter((one) => NEVER.includes(one))).toEqual([]);
      expect(read(read(typed))).toBe(read(typed));
    }),
  );
  await fc.assert(
    fc.property(textOf(hidden, fc.constantFrom(..."Asha")), (typed) => {
      expect(read(typed).replace(/\s/g, "")).toBe(typed.replace(/[^Asha]/g, ""));
    }),
  );
});

test("a name or message with nothing visible is blank", async () => {
  await fc.assert(
    fc.property(textOf(hidden), (typed) => {
      const data = new FormData();
      data.set("name", typed);
      const answers = new Answers(data, {});
      expect([answers.name("name", "Too short"), answers.paragraphs("name")]).toEqual(["", ""]);
      expect(answers.errors).toEqual({ name: "Too short" });
    }),
  );
});

test.each([
  "दर्\u200Dया",
  "श्रीमान्\u200Cको",
  "👨\u200D👩\u200D👧",
  "👩🏽\u200D⚕\uFE0F",
  "❤\uFE0F\u200D🔥",
  "1\uFE0F\u20E3",
  "🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}",
])("%s stays whole", (typed) => {
  expect([singleLine(typed), multiLine(typed)]).toEqual([typed, typed]);
});

test("the owner's content keeps its soft hyphens", () => {
  expect(lineWithSoftHyphens("Ortho\u00ADdontics\u202E")).toBe("Ortho\u00ADdontics");
});
