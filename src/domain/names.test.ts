import { expect, test } from "vitest";
import { initialsOf, mayBeSameName } from "./names";

test.each([
  ["meera joshi", "M. J."],
  ["Dr. Élise D'Souza (9000000001)", "É. D."],
  ["मीरा जोशी", "मी. जो."],
  ["सौ. प्रिया क्षीरसागर", "प्रि. क्षी."],
  ["9000000001", ""],
])("the initials of %s", (name, initials) => {
  expect(initialsOf(name)).toBe(initials);
});

test.each([
  ["Mira Joshi", true],
  ["Mrs Meera", true],
  ["Joshi Meera", true],
  ["Kabir Joshi", false],
])("%s may be Meera Joshi: %s", (name, may) => {
  expect(mayBeSameName(name, "Meera Joshi")).toBe(may);
});
