// The whole public site as files, for a host that runs no code.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathIn } from "~/domain/language";
import type { Instant } from "~/domain/time";
import { pageHeaders } from "~/site/analytics/frame.server";
import { notFoundView } from "~/site/errors/route.server";
import type { Publication } from "~/site/rendering/publication.server";
import { PUBLIC_SOURCES, renderShared, renderView } from "~/site/rendering/render.server";
import { rootFiles } from "~/site/serving/root-files.server";
import { CLIENT_DIR, filesBehind } from "~/ui/assets.server";
import { headersFile, notFoundRules, redirectPage, redirectsFile, withPolicy } from "./host-rules.server";

/** By path from the folder's root. Each is made when asked for, so only one is in memory at a time. */
export type ExportFiles = Map<string, () => string | Promise<Buffer>>;

/** Hosts serve a.html at /a, and would redirect to /a/ for a/index.html. */
function pageFile(address: string): string {
  return address === "/" ? "/index.html" : `${address}.html`;
}

export function exportFiles(publication: Publication, now: Instant): ExportFiles {
  const { site, contexts, pages, redirects } = publication;
  const headers = pageHeaders(contexts.en);
  const files: ExportFiles = new Map();
  const addPage = (address: string, render: () => string): void =>
    void files.set(pageFile(address), () => withPolicy(render(), headers));

  for (const file of filesBehind(Object.values(PUBLIC_SOURCES)))
    files.set(`/${file}`, () => readFile(join(CLIENT_DIR, file)));
  for (const [path, file] of [...site.files, ...site.previews, ...rootFiles(publication)]) {
    files.set(path, () => file.read());
  }
  for (const [address, published] of pages) addPage(address, () => renderShared(publication, published, now));
  for (const context of Object.values(contexts)) {
    const rendering = { publication, context, path: "", now, shared: true };
    addPage(pathIn(context.content.language, "/404"), () => renderView(rendering, notFoundView(context)));
  }
  for (const [from, to] of redirects) files.set(pageFile(from), () => redirectPage(to, contexts.en.origin));
  const languages = Object.values(contexts).map(({ content }) => content.language);
  files.set("/_redirects", () => redirectsFile(redirects) + notFoundRules(languages));
  files.set("/_headers", () => headersFile(headers));
  return files;
}
