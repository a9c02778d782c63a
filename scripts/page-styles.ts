import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import postcss from "postcss";
import type { Manifest, Plugin } from "vite";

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
      const read = (source: string): Promise<string> => readFile(join(dir, manifest[source]?.file ?? source), "utf8");
      const isPage = (source: string): boolean => source.includes("/pages/");
      const result: Record<string, string> = {};

      for (const { entry, styles } of areas) {
        for (const page of manifest[entry]?.dynamicImports?.filter(isPage) ?? []) {
          const sources = new Set([entry, page]);
          for (const source of sources) {
            const { imports = [], dynamicImports = [] } = manifest[source] ?? {};
            for (const next of [...imports, ...dynamicImports]) if (!isPage(next)) sources.add(next);
          }
          result[page] = stylesUsedBy(await read(styles), (await Promise.all([...sources].map(read))).join(" "));
        }
      }
      await writeFile(join(dir, ".vite/page-styles.json"), JSON.stringify(result));
    },
  };
}
