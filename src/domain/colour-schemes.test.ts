import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SCHEMES } from "./colour-schemes";
import { COLOUR_SCHEMES } from "./look";

const theme = readFileSync(new URL("../ui/styles/theme.css", import.meta.url), "utf8");
const ORANGE = Object.fromEntries([...theme.matchAll(/--color-([\w-]+): (#\w+)/g)].map(([, name, hex]) => [name, hex]));

const LIGHT = ["paper", "white", "plaster", "mint", "sky", "rose", "error-bg"];
const DARK = ["leaf", "ink", "oxide", "floor"];

/** Each foreground, and the backgrounds that it is set on. On a dark band, soft text is mint and links are sun. */
const TEXT = {
  ink: [...LIGHT, "sun", "orange", "orange-light"],
  soft: LIGHT,
  leaf: [...LIGHT, "sun"],
  oxide: LIGHT,
  error: LIGHT,
  floor: ["paper", "plaster", "mint", "sky"],
  paper: [...DARK, "error"],
  white: ["oxide", "error"],
  mint: [...DARK, "error"],
  sun: ["leaf", "ink"],
};
/** Field borders, the "open" dot, stars and the focus ring on dark. */
const CONTROLS = {
  "line-strong": ["paper", "white", "plaster", "mint"],
  "leaf-mid": ["paper", "white", "plaster", "mint", "ink"],
  sun: [...DARK, "error"],
};

function luminance(hex) {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  const [red, green, blue] = digits.match(/\w\w/g).map((pair) => {
    const value = Number.parseInt(pair, 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one, other) {
  const [darker, lighter] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

function pairsBelow(least, pairs, colours) {
  return Object.entries(pairs).flatMap(([front, backs]) =>
    backs.flatMap((back) => {
      const ratio = contrast(colours[front], colours[back]);
      return ratio >= least ? [] : [`${front} on ${back}: ${ratio.toFixed(2)}`];
    }),
  );
}

test("contrast is worked out as WCAG does", () => {
  expect(contrast("#000", "#fff")).toBeCloseTo(21);
  expect(contrast("#767676", "#fff")).toBeCloseTo(4.54);
});

test.each(COLOUR_SCHEMES)("%s has 4.5:1 for text and 3:1 for controls", (name) => {
  const colours = { ...ORANGE, ...SCHEMES[name]?.tokens };
  expect(pairsBelow(4.5, TEXT, colours)).toEqual([]);
  expect(pairsBelow(3, CONTROLS, colours)).toEqual([]);
});

test.each(Object.keys(SCHEMES))("%s sets every token but white and the warning colours", (name) => {
  const kept = Object.keys(ORANGE).filter((token) => !(token in SCHEMES[name].tokens));
  expect(kept).toEqual(["white", "rose", "oxide", "error", "error-bg"]);
});
