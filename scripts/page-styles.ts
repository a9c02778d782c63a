import { readFile, writeFile } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import postcss from "postcss";
import { type Manifest, normalizePath, type Plugin, type Rolldown } from "vite";
import { lowerStyles } from "./lower-styles.ts";

export interface Area {
  entry: string;
  styles: string;
}

/** Drops each rule that starts with a class which the code never names. Rules of any other shape stay. */
export function stylesUsedBy(css: string, code: string): string {
  const words = new Set(code.split(/[\s"`{}$]/));
  const isUsed = (selector: string): boolean => {
    // Tailwind wraps the class of a rule for children in :is( or :where(, which is safe to look into unless it is a list.
    const leading = /^(?::(?:is|where)\((?!.*,))?\.((?:\\.|[\w-])+)/.exec(selector)?.[1];
    return !leading || words.has(leading.replace(/\\(.)/g, "$1"));
  };
  const sheet = postcss.parse(css);
  sheet.walkComments((comment) => void comment.remove());
  sheet.walkRules((rule) => void (rule.selectors.some(isUsed) || rule.remove()));
  sheet.walkAtRules(/^(media|supports)$/, (group) => void (group.first || group.remove()));

  const declarations = sheet.toString().replace(/@property[^}]*\}/g, "");
  sheet.walkAtRules(
    "property",
    (property) => void (declarations.includes(`var(${property.params}`) || property.remove()),
  );
  return sheet.toString();
}

const sourceOf = (id: string): string => normalizePath(relative(".", id));

/** The code of these modules and of all of ours that they import, other pages aside. */
function codeBehind(graph: Rolldown.PluginContext, roots: string[]): string {
  const modules = new Set(roots);
  for (const id of modules) {
    const { importedIds = [], dynamicallyImportedIds = [] } = graph.getModuleInfo(id) ?? {};
    for (const next of [...importedIds, ...dynamicallyImportedIds]) {
      if (/^src\/(ui|site|desk)\/(?!.*\.page\.)/.test(sourceOf(next))) modules.add(next);
    }
  }
  return [...modules].map((id) => graph.getModuleInfo(id)?.code).join(" ");
}

/**
 * Styles are inlined, so every byte of them delays the first paint. This gives each page the rules that
 * its own code and the shell can use, in any state, and writes them to .vite/page-styles.json.
 */
export function pageStyles(areas: Area[]): Plugin {
  return {
    name: "page-styles",
    applyToEnvironment: ({ name }) => name === "client",
    async writeBundle({ dir = "" }): Promise<void> {
      const manifest: Manifest = JSON.parse(await readFile(join(dir, ".vite/manifest.json"), "utf8"));
      const idOf = (source: string): string => normalizePath(resolve(source));
      const result: Record<string, string> = {};
      for (const { entry, styles } of areas) {
        const css = await readFile(join(dir, manifest[styles]?.file ?? styles), "utf8");
        for (const page of manifest[entry]?.dynamicImports ?? []) {
          result[page] = lowerStyles(stylesUsedBy(css, codeBehind(this, [entry, page].map(idOf))));
        }
      }
      await writeFile(join(dir, ".vite/page-styles.json"), JSON.stringify(result));
    },
  };
}
