// What the oldest browsers need beyond Lightning CSS, which Vite has already run with the same targets.
import cascadeLayers from "@csstools/postcss-cascade-layers";
import hasPseudo from "css-has-pseudo";
import postcss, { type Plugin, type Rule } from "postcss";

/** Newer values, each with what an older browser reads from a declaration put before it. */
const PLAINER_VALUES: [property: RegExp, value: RegExp, plainer: string][] = [
  [/^[a-z]/, /(\d)[dsl](v[hw])\b/g, "$1$2"],
  [/^overflow/, /\bclip\b/g, "hidden"],
  [/^overflow-wrap$/, /anywhere/g, "break-word"],
  [/^content$/, /(?<=")\s*\/\s*"[^"]*"$/g, ""],
];

const plainerValues: Plugin = {
  postcssPlugin: "plainer-values",
  Once(sheet) {
    sheet.walkDecls((declaration) => {
      const value = PLAINER_VALUES.filter(([property]) => property.test(declaration.prop)).reduce(
        (text, [, newer, plainer]) => text.replace(newer, plainer),
        declaration.value,
      );
      if (value !== declaration.value) declaration.cloneBefore({ value });
    });
  },
};

/** Chrome before 104 has only `transform`. There, of two such rules on one element, only one applies. */
const individualTransforms: Plugin = {
  postcssPlugin: "individual-transforms",
  Once(sheet, { AtRule, list }) {
    const rules = new Map<Rule, string[]>();
    for (const property of ["translate", "rotate", "scale"]) {
      sheet.walkDecls(property, ({ parent, value }) => {
        const rule = parent as Rule;
        if (rule.parent?.type === "atrule" && rule.parent.name === "keyframes") return;
        const step = value === "none" ? "translate(0)" : `${property}(${list.space(value).join()})`;
        rules.getOrInsert(rule, []).push(step);
      });
    }
    for (const [rule, steps] of rules) {
      const fallback = rule.clone({ nodes: [] }).append({ prop: "transform", value: steps.join(" ") });
      rule.after(new AtRule({ name: "supports", params: "not (translate:0)" }).append(fallback));
    }
  },
};

export function lowerStyles(css: string): string {
  // Only the :has() polyfill sets its attributes. Its guard class adds weight, and stops rules for <html> from matching.
  const layered = postcss([plainerValues, individualTransforms, hasPseudo()])
    .process(css)
    .css.replaceAll(".js-has-pseudo ", "");
  // A layer's rank becomes a run of :not(#\#). One :not() with as many IDs weighs the same, and is quicker to match.
  return postcss([cascadeLayers()])
    .process(layered)
    .css.replace(/(?::not\(#\\#\))+/g, (run) => `:not(${"#_".repeat(run.split("(").length - 1)})`);
}
