// The whole public site as files, for a host that runs no code.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathIn } from "~/domain/language";
import type { Instant } from "~/domain/time";
import { pageHeaders } from "~/site/analytics/frame.server";
import { notFoundView } from "~/site/errors/route.server";
import { withLeadPhoto } from "~/site/rendering/lead-photo.server";
import type { Publication } from "~/site/rendering/publication.server";
import { PUBLIC_SOURCES, renderShared, renderView } from "~/site/rendering/render.server";
import { rootFiles } from "~/site/serving/root-files.server";
import { CLIENT_DIR, filesBehind, POLYFILLS } from "~/ui/assets.server";
import {
  headersFile,
  notFoundRules,
  REDIRECT_SCRIPT,
  redirectPage,
  redirectsFile,
  withPolicy,
} from "./host-rules.server";

/** By path from the folder's root. Each is made when asked for, so only one is in memory at a time. */
export type ExportFiles = Map<string, () => string | Promise<string | Buffer>>;

/** Most hosts serve a.html at /a with no redirect. A plain file server knows only a/index.html. */
function pageFiles(address: string): string[] {
  return address === "/" ? ["/index.html"] : [`${address}.html`, `${address}/index.html`];
}

export function exportFiles(publication: Publication, now: Instant): ExportFiles {
  const { site, contexts, pages, redirects } = publication;
  const headers = pageHeaders(contexts.en);
  const files: ExportFiles = new Map();
  const addPage = (paths: string[], render: () => string): void => {
    const make = async (): Promise<string> => {
      const html = withPolicy(render(), headers);
      return (await withLeadPhoto(site, html)) ?? html;
    };
    for (const path of paths) files.set(path, make);
  };

  for (const file of filesBehind([...Object.values(PUBLIC_SOURCES), POLYFILLS]))
    files.set(`/${file}`, () => readFile(join(CLIENT_DIR, file)));
  for (const [path, file] of [...site.files, ...site.previews, ...rootFiles(publication)]) {
    files.set(path, () => file.read());
  }
  for (const [address, published] of pages)
    addPage(pageFiles(address), () => renderShared(publication, published, now));
  for (const context of Object.values(contexts)) {
    const rendering = { publication, context, path: "", now, shared: true };
    addPage([pathIn(context.content.language, "/404.html")], () => renderView(rendering, notFoundView(context)));
  }
  for (const [from, to] of redirects) addPage(pageFiles(from), () => redirectPage(to, contexts.en.origin));
  files.set(REDIRECT_SCRIPT.path, () => REDIRECT_SCRIPT.code);
  const languages = Object.values(contexts).map(({ content }) => content.language);
  files.set("/_redirects", () => redirectsFile(redirects) + notFoundRules(languages));
  files.set("/_headers", () => headersFile(headers));
  return files;
}
