import type { Request } from "express";
import { LANGUAGES, pathIn, splitLanguage } from "~/domain/language";
import { paths } from "~/domain/paths";
import type { Instant } from "~/domain/time";
import { PublicLayout } from "~/web/public-layout";
import type { Frame } from "~/web/ui/frame";
import { type Area, basicLayout, renderDocument } from "./document";
import { HeadTags } from "./head";
import { NOBODY, type Scene, type View } from "./page";
import { type Publication, type PublishedPage, publicationOf, versionsOf } from "./publication";
import { splitAddress } from "./respond";
import { serviceSummary } from "./routes/cards";
import type { Services } from "./services";

export const PUBLIC_SOURCES = { entry: "src/web/entry.ts", styles: "src/web/styles/site.css" };

const PUBLIC_AREA: Area = {
  entry: PUBLIC_SOURCES.entry,
  Layout: PublicLayout,
  pages: import.meta.glob<{ default: unknown }>("/src/web/pages/*.tsx", { eager: true }),
};

export interface Occasion {
  publication: Publication;
  scene: Scene;
  /** Without its language. */
  path: string;
  now: Instant;
  /** The HTML will be kept and given to others. */
  shared?: boolean;
  listed?: boolean;
  /** It is no published page, yet has this path in each language. */
  inEveryLanguage?: boolean;
}

export function frameFor(occasion: Occasion, query: string = ""): Frame {
  const { publication, scene, path, now, shared = false, listed, inEveryLanguage } = occasion;
  const { language, services } = scene.edition;
  const { site } = scene;
  const versions = versionsOf(publication, path);
  return {
    ...basicLayout(site, language, path, now),
    query,
    menu: services.map((service) => {
      const { name, language, to } = serviceSummary(scene, service);
      return { name, language, to, category: service.category };
    }),
    offers: publication.pages.has(paths.offers),
    translatedPaths: language === "en" ? null : (publication.pathsIn[language] ?? []),
    languageLinks: LANGUAGES.filter((one) => publication.scenes[one]).map(
      (one) =>
        versions.find((version) => version.language === one) ?? {
          language: one,
          href: pathIn(one, inEveryLanguage ? path : paths.home),
        },
    ),
    analyticsId: listed ? scene.analyticsId : null,
    shared,
  };
}

/** A view in the public shell, as a whole HTML document. */
export function renderView(occasion: Occasion, view: View): string {
  const { publication, scene, path, listed } = occasion;
  const head = <HeadTags publication={publication} scene={scene} head={view.head} listedAt={listed ? path : null} />;
  return renderDocument(PUBLIC_AREA, frameFor(occasion, view.query), view, head);
}

export function occasionOf(publication: Publication, { page, scene }: PublishedPage, now: Instant): Occasion {
  return { publication, scene, path: page.path, now, listed: !page.unlisted };
}

/** A page as the cache and the export hold it: made from its bare address, and from nothing that a visitor sent. */
export function renderShared(publication: Publication, published: PublishedPage, now: Instant): string {
  return renderView({ ...occasionOf(publication, published, now), shared: true }, published.page.view(NOBODY));
}

/** For an address that is no published page: it is answered in the language of its prefix, if that one is on. */
export function occasionAt(services: Services, request: Request): Occasion {
  const publication = publicationOf(services);
  const scene =
    publication.scenes[splitLanguage(splitAddress(request.originalUrl).path).language] ?? publication.scenes.en;
  return { publication, scene, path: "", now: services.clock() };
}
