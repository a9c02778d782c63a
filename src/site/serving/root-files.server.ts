// The public addresses that are not pages or built assets.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { SiteFile } from "~/content/site";
import { frameDocument } from "~/site/analytics/frame.server";
import { FRAME_PATH } from "~/site/analytics/tag";
import { blogIndex, blogIndexPath } from "~/site/blog/listing.server";
import { type Publication, versionsOf } from "~/site/rendering/publication.server";
import { CLIENT_DIR } from "~/ui/assets.server";

// Slugs and origins hold nothing that XML would need escaped.
function sitemap(publication: Publication, origin: string): string {
  const entries = [...publication.pages]
    .filter(([, { page }]) => !page.unlisted)
    .map(([address, { page }]) => {
      const versions = versionsOf(publication, page.path);
      const links = versions.map(
        ({ language, href }) => `<xhtml:link rel="alternate" hreflang="${language}" href="${origin}${href}"/>`,
      );
      const lastModified = page.lastModified ? `<lastmod>${page.lastModified}</lastmod>` : "";
      return `<url><loc>${origin}${address}</loc>${lastModified}${versions.length > 1 ? links.join("") : ""}</url>`;
    });
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
${entries.join("\n")}
</urlset>
`;
}

/** Icons, licences, robots.txt, sitemap.xml and an export's search index, whose addresses stay the same when they change. */
export function rootFiles(publication: Publication): Map<string, SiteFile> {
  const { origin, analyticsId } = publication.contexts.en;
  const files = new Map(publication.site.icons);
  const sitemapLine = origin ? `Sitemap: ${origin}/sitemap.xml\n` : "";
  const addText = (path: string, type: string, write: () => string): void => {
    files.set(path, { type: `${type}; charset=utf-8`, read: async () => Buffer.from(write()) });
  };
  files.set("/licences.txt", {
    type: "text/plain; charset=utf-8",
    read: () => readFile(join(CLIENT_DIR, "licences.txt")),
  });
  addText("/robots.txt", "text/plain", () => `User-agent: *\nDisallow: /desk\n${sitemapLine}`);
  if (origin) addText("/sitemap.xml", "application/xml", () => sitemap(publication, origin));
  if (analyticsId) addText(FRAME_PATH, "text/html", () => frameDocument(analyticsId));
  for (const context of Object.values(publication.contexts)) {
    const path = blogIndexPath(context);
    if (path) addText(path, "application/json", () => JSON.stringify(blogIndex(context)));
  }
  return files;
}
