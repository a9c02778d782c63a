import type { IncomingMessage, ServerResponse } from "node:http";
import type { ErrorRequestHandler, RequestHandler } from "express";
import { SAMPLE_CITY } from "~/content/sample/city";
import { pathIn, splitLanguage } from "~/domain/language";
import { paths, servicePath, shortSlug } from "~/domain/paths";
import { wantsEditLink, withEditLink } from "~/http/owner-link";
import { PageCache } from "~/http/page-cache";
import { loggable, ownReferrer, sendHtml, splitAddress } from "~/http/replies";
import type { ServerContext } from "~/http/server-context";
import { renderFromTemplate } from "~/site/booking/form-cache.server";
import { rememberedRequests } from "~/site/booking/receipt-cookie.server";
import { errorView, notFoundView } from "~/site/errors/route.server";
import { withLeadPhoto } from "~/site/rendering/lead-photo.server";
import type { Publication } from "~/site/rendering/publication.server";
import { publicationOf } from "~/site/rendering/publication.server";
import { renderContextAt, renderContextOf, renderShared, renderView } from "~/site/rendering/render.server";
import { partyOf } from "~/store/requests";

/** The page whose address is this one but for the city at its end. */
function inPresentCity({ site, pages }: Publication, address: string): string | undefined {
  const { language, path } = splitLanguage(address);
  const stemOf = (sampleAddress: string): string => sampleAddress.slice(0, -SAMPLE_CITY.length);
  const [, moved] = [...site.moved].find(([from]) => path.startsWith(stemOf(from))) ?? [];
  const service = site.byLanguage.en.services.find(({ slug }) =>
    path.startsWith(`${servicePath(shortSlug(slug))}-in-`),
  );
  const to = moved ?? (service && servicePath(service.slug));
  return to && pages.has(pathIn(language, to)) ? pathIn(language, to) : undefined;
}

/** Where an address that is no page should lead, if anywhere. */
function redirectFor(publication: Publication, address: string): { status: 301 | 302; to: string } | null {
  const { pages, redirects, contexts } = publication;
  // A chat app takes the punctuation after a link into it.
  const normalised = `/${address
    .toLowerCase()
    .replace(/[.,;:!)*]{1,3}$/, "")
    .split("/")
    .filter(Boolean)
    .join("/")}`;
  const permanent = pages.has(normalised)
    ? normalised
    : (redirects.get(normalised) ?? inPresentCity(publication, normalised));
  if (permanent) return { status: 301, to: permanent };

  // These may change tomorrow, when a translation or an article is added.
  const { language, path } = splitLanguage(normalised);
  if (!contexts[language]) return null;
  const meant = redirects.get(path) ?? (!pages.has(path) && path.startsWith(`${paths.blog}/`) ? paths.blog : path);
  const to = [pathIn(language, meant), meant].find((one) => pages.has(one));
  return to ? { status: 302, to } : null;
}

const caches = new WeakMap<Publication, PageCache>();

function cacheOf(publication: Publication, { headers, clock }: ServerContext): PageCache {
  return caches.getOrInsertComputed(publication, () => new PageCache(headers, clock));
}

/** Answers from memory and returns true, or does nothing. It runs ahead of Express, which would cost most of the rate. */
export function serveCachedPage(server: ServerContext, request: IncomingMessage, response: ServerResponse): boolean {
  const publication = publicationOf(server);
  const { path, search } = splitAddress(request.url);
  if (request.method !== "GET" || wantsEditLink(request)) return false;
  if (publication.pages.get(path)?.page.perPageView?.(new URLSearchParams(search))) return false;
  return cacheOf(publication, server).serveIfKept(path, request, response);
}

export function publicPages(server: ServerContext): RequestHandler {
  return async (request, response, next) => {
    const publication = publicationOf(server);
    const { search } = splitAddress(request.url);
    const published = publication.pages.get(request.path);
    if (!published) {
      const redirect = redirectFor(publication, request.path);
      return redirect ? response.redirect(redirect.status, redirect.to + search) : next();
    }

    const query = new URLSearchParams(search);
    const isOwner = wantsEditLink(request);
    if (!isOwner && !published.page.perPageView?.(query)) {
      const html = renderShared(publication, published, server.clock());
      const whole = await withLeadPhoto(publication.site, html);
      if (whole) return cacheOf(publication, server).serve(request.path, whole, request, response);
      return sendHtml(response.set("cache-control", "no-cache"), 200, html);
    }

    // Unlike no-store, this lets Back return to a half-filled form.
    response.set("cache-control", "private, no-cache");
    const view = published.page.view({
      query,
      now: server.clock(),
      referrer: ownReferrer(request, server.origin),
      partyOf: (stored) => partyOf(server.db, stored),
      sentRequests() {
        response.set("cache-control", "no-store");
        return rememberedRequests(server, request);
      },
    });
    const html = renderFromTemplate(renderContextOf(publication, published, server.clock()), view);
    await sendHtml(response, 200, isOwner ? withEditLink(html, request.path) : html);
  };
}

export function notFound(server: ServerContext): RequestHandler {
  return (request, response) => {
    const rendering = renderContextAt(server, request);
    return sendHtml(response, 404, renderView(rendering, notFoundView(rendering.context)));
  };
}

export function errorPage(server: ServerContext): ErrorRequestHandler {
  return async (error, request, response, _next) => {
    const status: number = error?.status >= 400 && error.status < 500 ? error.status : 500;
    if (status === 500)
      server.log.error(
        { method: request.method, route: request.route?.path?.toString(), error: loggable(error) },
        "A page failed",
      );
    if (response.headersSent) return void response.destroy();
    const rendering = renderContextAt(server, request);
    response.set(server.headers).set("cache-control", "no-store");
    await sendHtml(response, status, renderView(rendering, errorView(rendering.context, status)));
  };
}
