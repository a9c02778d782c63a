// Reads the build against MDN's compatibility data. Each list names what the oldest browsers lack, and why that is safe.
import { readdirSync, readFileSync } from "node:fs";
import postcss from "postcss";
import { expect, test } from "vitest";
import { compatData, isSupported, lackingCalls } from "../scripts/browser-support";
import { coreJsCalls } from "../scripts/polyfills";

const read = (file) => readFileSync(`build/client/${file}`, "utf8");
const manifest = JSON.parse(read(".vite/manifest.json"));
const polyfills = manifest["src/ui/polyfills/entry.ts"].file;
// Only the owner loads it. It needs Chrome 97, Firefox 104 or Safari 16.4, for findLast and lookbehind.
const richText = manifest["src/desk/editor/rich-text/rich-text.tsx"]?.file;
const scripts = readdirSync("build/client/assets")
  .map((file) => `assets/${file}`)
  .filter((file) => file.endsWith(".js") && file !== polyfills && file !== richText);
const sheets = Object.values(JSON.parse(read(".vite/page-styles.json")));

const SAFE_CALLS = Object.values({
  "in src/ui/polyfills": ["timeout", "showModal", "requestSubmit", "reportError"],
  "React looks before it calls": ["navigation", "setImmediate", "startViewTransition", "checkVisibility"],
  "src/desk/entry.ts looks before it starts": ["BroadcastChannel"],
  "only a browser with Web Push is given the service worker": ["showNotification"],
  "our own functions": ["phone", "restore"],
}).flat();

const SAFE_STYLES = Object.values({
  "given a fallback by scripts/lower-styles.ts": [
    ":has",
    "translate",
    "rotate",
    "scale",
    "dvh",
    "svh",
    "lvh",
    "overflow: clip",
    "overflow-x: clip",
    "overflow-wrap: anywhere",
  ],
  "given a prefixed twin by Lightning CSS": ["width: fit-content", "user-select: all"],
  "in a list that forgives what it does not know": [":open", ":popover-open"],
  "the browser's own look stays": [
    ":backdrop",
    ":focus-visible",
    "accent-color",
    "-webkit-tap-highlight-color",
    "-webkit-touch-callout",
    "overscroll-behavior-x",
    "print-color-adjust",
    "scrollbar-width",
    "forced-colors",
    "forced-color-adjust",
    "@page",
    "size",
  ],
  "a picture keeps its own shape, or a row its own height": ["aspect-ratio", "grid-template-rows: subgrid", "lh"],
  "only speed or polish is lost": [
    "content-visibility",
    "contain-intrinsic-height",
    "contain",
    "text-wrap",
    "scroll-behavior",
    "scroll-margin-block",
    "field-sizing",
    "scroll-padding-block",
    "overscroll-behavior",
    "break-after: avoid",
  ],
  "print-answers.ts does the same": [":details-content"],
  "given a fallback by Tailwind": ["@property"],
}).flat();

/** Whatever is inside @supports is left alone, as a browser that lacks it never reads it. */
function lackingStyles(css) {
  const { properties, selectors, types, "at-rules": atRules } = compatData.css;
  const functions = { ...types.color, ...types.gradient, ...types.image, ...types };
  const units = { lh: types.length.lh, rlh: types.length.rlh };
  const lacking = new Set();
  const note = (name, feature, prefixes) => feature && !isSupported(feature, prefixes) && lacking.add(name);
  const pseudosIn = (selector) => [...selector.replace(/\\./g, "").matchAll(/:([a-z][\w-]*)/g)].map(([, name]) => name);

  postcss.parse(css).walk((node) => {
    for (let outer = node.parent; outer; outer = outer.parent) if (outer.name === "supports") return;
    if (node.type === "atrule") {
      note(`@${node.name}`, atRules[node.name]);
      if (node.name === "media" && /[<>]/.test(node.params)) lacking.add("media ranges");
      if (node.name === "media") for (const [word] of node.params.matchAll(/[\w-]+/g)) note(word, atRules.media[word]);
    } else if (node.type === "rule") {
      if (node.parent.type === "rule") lacking.add("nesting");
      for (const name of pseudosIn(node.selector)) note(`:${name}`, selectors[name]);
    } else if (node.type === "decl") {
      const prefixes = ["-webkit-", "-moz-"].filter((one) => node.parent.some(({ prop }) => prop === one + node.prop));
      const value = node.value.replace(/url\(".*?"\)|"[^"]*"/g, "");
      if (!note(node.prop, properties[node.prop], prefixes))
        note(`${node.prop}: ${value}`, properties[node.prop]?.[value], prefixes);
      for (const [, name] of value.matchAll(/([\w-]+)\(/g)) note(`${name}()`, functions[name]);
      for (const [, unit] of value.matchAll(/\d([a-z]+)/g)) {
        if (/^([dsl]v[hw]|cq[whib])$/.test(unit)) lacking.add(unit);
        note(unit, units[unit]);
      }
    }
  });
  return [...lacking];
}

test("the checks find what the oldest browsers lack, and nothing that they have", () => {
  const calls = lackingCalls(
    "a.findLast(f).map(g);structuredClone(a);URL.canParse(b);Object.keys(a);b.showPicker();c.catch(reportError)",
  );
  expect(new Set(calls.map(({ name }) => name))).toEqual(
    new Set(["findLast", "structuredClone", "canParse", "showPicker", "reportError"]),
  );
  expect(lackingStyles("@layer a{@media (width>1px){a:has(b){color:oklch(0 0 0);overflow:clip;inset:0}}}")).toEqual([
    "@layer",
    "media ranges",
    ":has",
    "oklch()",
    "overflow: clip",
  ]);
});

test("built scripts call nothing that the oldest browsers lack", () => {
  const safe = [...SAFE_CALLS, ...coreJsCalls().map(({ name }) => name)];
  const faults = scripts.flatMap((file) =>
    lackingCalls(read(file))
      .filter(({ name }) => !safe.includes(name))
      .map(({ owner, name }) => `${file}: ${owner}.${name}`),
  );
  expect(faults).toEqual([]);
});

test("built scripts have no regular expression that the build could only put off until it runs", () => {
  // Lookbehind, and the d and v flags.
  const tooNew = /\(\?<[=!]|RegExp\(`[^`]*`,`[a-z]*[dv][a-z]*`\)/;
  expect(scripts.filter((file) => tooNew.test(read(file)))).toEqual([]);
});

test("built styles rely on nothing that the oldest browsers lack", () => {
  const lacking = new Set(sheets.flatMap(lackingStyles));
  expect([...lacking].filter((name) => !SAFE_STYLES.includes(name))).toEqual([]);
});
