import type { Site } from "~/content/site";
import { LANGUAGES, type Language, pathIn } from "~/domain/language";
import { servicePath, shortSlug } from "~/domain/paths";
import type { IsoDate } from "~/domain/time";
import { momentAt } from "~/domain/time";
import type { ServerContext } from "~/http/server-context";
import { locales } from "~/i18n/locales";
import { ROUTES } from "~/site/routes.server";
import type { DeployTarget, PageContext, PublicPage } from "./page.server";

export interface PublishedPage {
  page: PublicPage;
  context: PageContext;
}

/** Everything public that one state of the content gives on one day. The server and the export both read it. */
export interface Publication {
  site: Site;
  today: IsoDate;
  /** One for each language that is switched on. */
  contexts: { en: PageContext } & Partial<Record<Language, PageContext>>;
  /** By full address, language included. */
  pages: Map<string, PublishedPage>;
  /** Each language's pages, by address without the language. */
  pathsIn: Partial<Record<Language, string[]>>;
  /** Permanent, from one full address to another. */
  redirects: Map<string, string>;
}

export function publish(site: Site, today: IsoDate, target: DeployTarget): Publication {
  const english: PageContext = { ...target, site, today, content: site.byLanguage.en, locale: locales.en };
  const publication: Publication = {
    site,
    today,
    contexts: { en: english },
    pages: new Map(),
    pathsIn: {},
    redirects: new Map(),
  };

  for (const language of LANGUAGES) {
    const content = site.byLanguage[language];
    if (!content) continue;
    const context = { ...english, content, locale: locales[language] };
    const pages = ROUTES.flatMap((route) => route(context));
    publication.contexts[language] = context;
    publication.pathsIn[language] = pages.map(({ path }) => path);
    for (const page of pages) publication.pages.set(pathIn(language, page.path), { page, context });
  }

  for (const { slug } of site.byLanguage.en.services) {
    const short = servicePath(shortSlug(slug));
    if (!publication.pages.has(short) && publication.pages.has(servicePath(slug)))
      publication.redirects.set(short, servicePath(slug));
  }
  for (const [from, to] of site.moved) {
    for (const { language, href } of versionsOf(publication, to))
      publication.redirects.set(pathIn(language, from), href);
  }
  return publication;
}

/** The languages in which a page exists, with its address in each. */
export function versionsOf(publication: Publication, path: string): { language: Language; href: string }[] {
  return LANGUAGES.map((language) => ({ language, href: pathIn(language, path) })).filter(({ href }) =>
    publication.pages.has(href),
  );
}

export function serverTarget({ origin, settings }: Pick<ServerContext, "origin" | "settings">): DeployTarget {
  return { origin, browserProviders: null, analyticsId: settings.gaMeasurementId };
}

const publications = new WeakMap<Site, Publication>();

/** The same object until the content, the date or the desk's closures change. */
export function publicationOf(server: ServerContext): Publication {
  const site = server.site();
  const publication = publications.get(site) ?? publish(site, momentAt(server.clock()).date, serverTarget(server));
  publications.set(site, publication);
  return publication;
}
