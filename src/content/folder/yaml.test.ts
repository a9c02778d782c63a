import * as fc from "fast-check";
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
  "#12, 2nd Cross",
  "“Smile” and “Shine”",
  '"Smile" camp',
  "*Terms apply",
  "& more",
  "[Book](/contact) today",
])("%s is read as it is typed", (typed) => {
  expect(valueIn(`a: ${typed}`)).toBe(typed);
  expect(valueIn(`a:\n  - b: ${typed}  # a note`)[0].get("b")).toBe(typed);
});

test("quoted and block text is left alone", async () => {
  const words = fc.array(fc.constantFrom("a", "b: ", '"', " #", "{x.y}", "\\", "*", " "), { minLength: 1 });
  await fc.assert(
    fc.property(words, (parts) => {
      const typed = `x${parts.join("")}x`;
      expect(valueIn(`a: ${JSON.stringify(typed)}`)).toBe(typed);
      expect(valueIn(`a: |-\n  k: ${typed}\n  - ${typed}`)).toBe(`k: ${typed}\n- ${typed}`);
    }),
  );
});

test("any text gives data or a numbered line, and never throws", async () => {
  const pieces = fc.array(
    fc.constantFrom("a", ": ", "\n", "  ", "- ", "[", "]", "{", "*a", "&a ", "!!x ", '"', "\t", "?"),
  );
  await fc.assert(
    fc.property(pieces, (parts) => {
      const parsed = parseYaml(parts.join(""));
      expect(Array.isArray(parsed) ? parsed[0].line : parsed.lineAt(0)).toBeGreaterThan(0);
    }),
  );
});

test.each(["“Care”", '"Care”', '“Care"', "”Care”", "‘Care’", '"Care"'])("%s loses its quotes", (typed) => {
  expect(valueIn(`a: ${typed} # a note`)).toBe("Care");
  expect(valueIn(`a:\n  - ${typed}\n  - b`)).toEqual(["Care", "b"]);
});

test("a number after # is an address's, unless it is a note beside a heading or a blank", () => {
  expect(parseYaml("address: # 12, 2nd Cross").data.get("address")).toBe("# 12, 2nd Cross");
  expect(valueIn("a: # 2 to come")).toBe("");
  expect(valueIn("a: #2 branches\n  b: c").get("b")).toBe("c");
  expect(valueIn("a: #2 branches\n- b")).toEqual(["b"]);
});
