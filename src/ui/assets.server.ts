// Finds a page's built styles and scripts through Vite's manifest.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Manifest, ManifestChunk } from "vite";

export const CLIENT_DIR: string = fileURLToPath(new URL("../../build/client", import.meta.url));

const manifest: Manifest = JSON.parse(readFileSync(join(CLIENT_DIR, ".vite/manifest.json"), "utf8"));

function chunkOf(source: string): ManifestChunk {
  const chunk = manifest[source];
  if (!chunk) throw new Error(`${source} is not in the build. Run "npm run build".`);
  return chunk;
}

const pageStyles: Record<string, string> = JSON.parse(readFileSync(join(CLIENT_DIR, ".vite/page-styles.json"), "utf8"));

function builtText(source: string): string {
  return readFileSync(join(CLIENT_DIR, chunkOf(source).file), "utf8").trim();
}

export const BOOT_SCRIPT: string = `{${builtText("src/ui/boot.ts")}}`;
export const BOOT_STYLES: string = builtText("src/ui/styles/boot.css");

export const POLYFILLS = "src/ui/polyfills/entry.ts";

export function stylesFor(page: string): string {
  const styles = pageStyles[page];
  if (!styles) throw new Error(`${page} has no styles in the build. Run "npm run build".`);
  return styles;
}

/** The sources' scripts and all that they import, the first source's first. */
export function scriptsFor(sources: string[]): string[] {
  const needed = new Set(sources);
  for (const source of needed) for (const imported of chunkOf(source).imports ?? []) needed.add(imported);
  return [...needed].map((source) => `/${chunkOf(source).file}`);
}

/** Every built file that the sources can lead a browser to, however late. */
export function filesBehind(sources: string[]): Set<string> {
  const reached = new Set(sources);
  for (const source of reached) {
    const { imports = [], dynamicImports = [] } = chunkOf(source);
    for (const next of [...imports, ...dynamicImports]) reached.add(next);
  }
  return new Set([...reached].map(chunkOf).flatMap(({ file, css = [], assets = [] }) => [file, ...css, ...assets]));
}
