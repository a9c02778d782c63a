import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/** Vite's own list has the bundled packages, but not those that arrive through a style sheet or the bundler. */
const UNLISTED: string[] = ["@fontsource/fraunces", "@fontsource-variable/figtree", "tailwindcss", "rolldown", "vite"];

const read = (...path: string[]): string => readFileSync(join(...path), "utf8");
const manifestOf = (name: string): Record<string, string> => JSON.parse(read("node_modules", name, "package.json"));

function sectionFor(name: string): string {
  const { version, license } = manifestOf(name);
  const file = readdirSync(join("node_modules", name)).find((one) => one.startsWith("LICENSE")) ?? "LICENSE";
  // Vite goes on to list its own dependencies, which no browser is sent.
  const terms = read("node_modules", name, file).replace(/^# Licenses of bundled.*/ms, "");
  return `## ${name} - ${version} (${license})\n\n${terms.trim()}\n`;
}

/** Embla's packages name the MIT licence and their author, but hold no copy of its terms. */
function withMissingTerms(list: string): string {
  const terms = read("LICENSE").replace(/^.*?(?=Permission)/s, "");
  return list.replace(
    /^## (\S+) - \S+ \(MIT\)\n(?=\n## )/gm,
    (heading, name) => `${heading}\nCopyright (c) ${manifestOf(name).author}\n\n${terms}`,
  );
}

/** Writes licences.txt: the terms of all the work that a browser is sent, which have to travel with it. */
export function licences(): Plugin {
  return {
    name: "licences",
    applyToEnvironment: ({ name }) => name === "client",
    writeBundle({ dir = "" }): void {
      const sections = [
        withMissingTerms(read(dir, ".vite/license.md")),
        ...UNLISTED.map(sectionFor),
        `## This site's code\n\n${read("LICENSE")}`,
      ];
      writeFileSync(join(dir, "licences.txt"), sections.join("\n"));
    },
  };
}
