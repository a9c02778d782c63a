import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SCHEMES } from "~/domain/colour-schemes";
import { inspectDrawing } from "./drawings";
import { inLook, isSampleDrawing } from "./sample-drawings";

const FOLDER = join(import.meta.dirname, "../../../content/pictures");
const saved = (file) => inspectDrawing(file, readFileSync(join(FOLDER, file), "utf8"));
const FILES = readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith(".svg"));
const BLUE = { colours: "blue", orangeMotifs: false };

test("every drawing of the sample is known by its hash", () => {
  const unknown = FILES.map(saved).filter((drawing) => !isSampleDrawing(drawing));
  expect(unknown.map(({ picture }) => picture.src)).toEqual([]);
});

test("the default look changes no drawing", () => {
  for (const drawing of FILES.map(saved))
    expect(inLook("a.svg", drawing, { colours: "orange", orangeMotifs: true })).toBe(drawing);
});

test("a repainted drawing has a new address, and the same teeth, gums and bone", () => {
  const anatomy = ({ svg }) => svg.match(/#(FFF|FFF6E6|E9DECB|F3A193|DC7468|F4CDA1|E0A873|A3422A)\b/g);
  for (const file of FILES) {
    const [before, after] = [saved(file), inLook(file, saved(file), BLUE)];
    expect(after.picture.src).not.toBe(before.picture.src);
    if (file.startsWith("treatments")) expect(anatomy(after)).toEqual(anatomy(before));
  }
});

test("the hero's floor is the page's, and its tree stays green", () => {
  const { svg } = inLook("hero.svg", saved("clinic/hero.svg"), BLUE);
  expect(svg).toContain(`d="M0 560h840v120H0z" fill="${SCHEMES.blue.tokens.floor}"`);
  expect(svg).toContain('<g fill="#3B8A69"><use href="#hs"');
});

test("the sample's logo is an orange only while the motifs are on", () => {
  const logo = saved("logo.svg");
  expect(inLook("logo.svg", logo, { ...BLUE, orangeMotifs: true })).toBe(logo);
  expect(inLook("logo.svg", logo, BLUE).svg).toContain(SCHEMES.blue.tokens.leaf);
});

test("an owner's drawing is left alone, even with the sample's name and colours", () => {
  const own = inspectDrawing("logo.svg", saved("logo.svg").svg.replace("</svg>", '<circle r="2"/></svg>'));
  expect(inLook("logo.svg", own, BLUE)).toBe(own);
});
