import type { Request } from "express";
import { LANGUAGES, pathIn, splitLanguage } from "~/domain/language";
import { paths } from "~/domain/paths";
import type { Instant } from "~/domain/time";
import { splitAddress } from "~/http/replies";
import type { ServerContext } from "~/http/server-context";
import { PublicLayout } from "~/site/shell/layout";
import { BOOT_STYLES, scriptsFor } from "~/ui/assets.server";
import { type Area, basicLayout, renderDocument } from "~/ui/document.server";
import type { LayoutData, LikelyScripts } from "~/ui/layout";
import { HeadTags } from "./head.server";
import { ANONYMOUS, type PageContext, type View } from "./page.server";
import { type Publication, type PublishedPage, publicationOf, versionsOf } from "./publication.server";
import { serviceSummary } from "./selections.server";

export const PUBLIC_SOURCES = { entry: "src/site/entry.ts", styles: "src/site/site.css" };

const PUBLIC_AREA: Area = {
  entry: PUBLIC_SOURCES.entry,
  Layout: PublicLayout,
  pages: import.meta.glob<{ default: unknown }>("/src/site/*/*.page.tsx", { eager: true }),
  bootStyles: BOOT_STYLES,
};

function ownScriptsOf(page: string): string[] {
  const everyPage = scriptsFor([PUBLIC_SOURCES.entry]);
  return scriptsFor([page]).filter((script) => !everyPage.includes(script));
}

const LIKELY_SCRIPTS: LikelyScripts = {
  form: ownScriptsOf("src/site/booking/booking.page.tsx"),
  treatment: ownScriptsOf("src/site/treatments/treatment.page.tsx"),
};

export interface RenderContext {
  publication: Publication;
  context: PageContext;
  /** Without its language. */
  path: string;
  now: Instant;
  /** The HTML will be kept and given to others. */
  shared?: boolean;
  listed?: boolean;
  /** It is no published page, yet has this path in each language. */
  inEveryLanguage?: boolean;
}

function layoutFor(rendering: RenderContext, { query = "", service }: View): LayoutData {
  const { publication, context, path, now, shared = false, listed, inEveryLanguage } = rendering;
  const { language, services } = context.content;
  const { site } = context;
  const versions = versionsOf(publication, path);
  return {
    ...basicLayout(site, language, path, now),
    query,
    service,
    menu: services.map((one) => {
      const { name, language, to } = serviceSummary(context, one);
      return { name, language, to, category: one.category };
    }),
    offers: publication.pages.has(paths.offers),
    morePages: [
      ...(context.content.fees ? [{ to: paths.fees, name: context.locale.words.fees.title, language }] : []),
      ...context.content.ownPages.map(({ path, title, language }) => ({ to: path, name: title, language })),
    ],
    translatedPaths: language === "en" ? null : (publication.pathsIn[language] ?? []),
    languageLinks: LANGUAGES.filter((one) => publication.contexts[one]).map(
      (one) =>
        versions.find((version) => version.language === one) ?? {
          language: one,
          href: pathIn(one, inEveryLanguage ? path : paths.home),
        },
    ),
    analyticsId: listed ? context.analyticsId : null,
    shared,
    likelyScripts: shared && listed ? LIKELY_SCRIPTS : undefined,
  };
}

/** A view in the public shell, as a whole HTML document. */
export function renderView(rendering: RenderContext, view: View): string {
  const { publication, context, path, listed } = rendering;
  const head = (
    <HeadTags publication={publication} context={context} head={view.head} listedAt={listed ? path : null} />
  );
  return renderDocument(PUBLIC_AREA, layoutFor(rendering, view), view, head);
}

export function renderContextOf(
  publication: Publication,
  { page, context }: PublishedPage,
  now: Instant,
): RenderContext {
  return { publication, context, path: page.path, now, listed: !page.unlisted };
}

/** A page as the cache and the export hold it: made from its bare address, and from nothing that a visitor sent. */
export function renderShared(publication: Publication, published: PublishedPage, now: Instant): string {
  return renderView({ ...renderContextOf(publication, published, now), shared: true }, published.page.view(ANONYMOUS));
}

/** For an address that is no published page: it is answered in the language of its prefix, if that one is on. */
export function renderContextAt(server: ServerContext, request: Request): RenderContext {
  const publication = publicationOf(server);
  const context =
    publication.contexts[splitLanguage(splitAddress(request.originalUrl).path).language] ?? publication.contexts.en;
  return { publication, context, path: "", now: server.clock() };
}
