import fc from "fast-check";
import { expect, test } from "vitest";
import { parseYaml } from "./yaml";

const valueIn = (text) => parseYaml(text).data.get("a");

test.each([
  "+919000000001",
  "07122550001",
  "no",
  "Braces: what to expect",
  "Bring these:",
  "{clinic.name} is near",
  "{clinic.phone}",
  "Shop #4, Main Road",
  "Flat # B-2, Main Road",
  '"Smile" camp',
  "*Terms apply",
  "& more",
  "[Book](/contact) today",
])("%s is read as it is typed", (typed) => {
  expect(valueIn(`a: ${typed}`)).toBe(typed);
  expect(valueIn(`a:\n  - b: ${typed}  # a note`)[0].get("b")).toBe(typed);
});

test("quoted and block text is left alone", () => {
  const words = fc.array(fc.constantFrom("a", "b: ", '"', " #", "{x.y}", "\\", "*", " "), { minLength: 1 });
  fc.assert(
    fc.property(words, (parts) => {
      const typed = `x${parts.join("")}x`;
      expect(valueIn(`a: ${JSON.stringify(typed)}`)).toBe(typed);
      expect(valueIn(`a: |-\n  k: ${typed}\n  - ${typed}`)).toBe(`k: ${typed}\n- ${typed}`);
    }),
  );
});

test("any text gives data or a numbered line, and never throws", () => {
  const pieces = fc.array(
    fc.constantFrom("a", ": ", "\n", "  ", "- ", "[", "]", "{", "*a", "&a ", "!!x ", '"', "\t", "?"),
  );
  fc.assert(
    fc.property(pieces, (parts) => {
      const parsed = parseYaml(parts.join(""));
      expect(Array.isArray(parsed) ? parsed[0].line : parsed.lineAt(0)).toBeGreaterThan(0);
    }),
  );
});
