import type { ReactNode } from "react";
import { pathIn } from "~/domain/language";
import { MENU_TOGGLE_ID } from "~/site/shell/drawer";
import { scriptJson } from "~/ui/document.server";
import type { Head, PageContext } from "./page.server";
import { type Publication, versionsOf } from "./publication.server";

interface Props {
  publication: Publication;
  context: PageContext;
  head: Head;
  /** Null for a page that search engines and link previews have no business with. */
  listedAt: string | null;
}

export function HeadTags({ publication, context, head, listedAt }: Props): ReactNode {
  const { site, origin, content } = context;
  const title = `${head.title} – ${content.clinic.name}`;
  const address = origin && listedAt && origin + pathIn(content.language, listedAt);
  const versions = listedAt ? versionsOf(publication, listedAt) : [];
  const preview = site.previewPath(head.picture ?? site.byLanguage.en.pages.home?.picture ?? site.logo);
  const graph = { "@context": "https://schema.org", "@graph": head.structuredData };

  return (
    <>
      <title>{title}</title>
      {/* The toggle ends the header. Painted sooner, its links would slide left as the rest of them came. */}
      <link rel="expect" href={`#${MENU_TOGGLE_ID}`} blocking="render" />
      <meta name="description" content={head.description} />
      {(content.clinic.isSample || !listedAt) && <meta name="robots" content="noindex" />}
      <meta property="og:title" content={title} />
      <meta property="og:description" content={head.description} />
      <meta property="og:type" content={head.isArticle ? "article" : "website"} />
      <meta property="og:site_name" content={content.clinic.name} />
      <meta property="og:locale" content={`${content.language}_IN`} />
      {address && (
        <>
          <link rel="canonical" href={address} />
          <meta property="og:url" content={address} />
          <meta property="og:image" content={origin + preview} />
          <meta property="og:image:width" content="1200" />
          <meta property="og:image:height" content="630" />
          <meta name="twitter:card" content="summary_large_image" />
          {versions.length > 1 &&
            versions.map(({ language, href }) => (
              <link key={language} rel="alternate" hrefLang={language} href={origin + href} />
            ))}
          {versions.length > 1 && <link rel="alternate" hrefLang="x-default" href={origin + listedAt} />}
        </>
      )}
      {head.structuredData && (
        <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: scriptJson(graph) }} />
      )}
    </>
  );
}
