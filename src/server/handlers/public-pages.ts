import type { IncomingMessage, ServerResponse } from "node:http";
import type { ErrorRequestHandler, RequestHandler } from "express";
import { pathIn, splitLanguage } from "~/domain/language";
import { paths } from "~/domain/paths";
import { PageCache } from "~/server/page-cache";
import type { Publication } from "~/server/publication";
import { publicationOf } from "~/server/publication";
import { occasionAt, occasionOf, renderShared, renderView } from "~/server/render";
import { loggable, sendHtml, splitAddress } from "~/server/respond";
import { notFoundView, troubleView } from "~/server/routes/mishaps";
import type { Services } from "~/server/services";
import { rememberedRequest } from "./receipt-cookie";

/** Where an address that is no page should lead, if anywhere. */
function redirectFor(
  { pages, redirects, scenes }: Publication,
  address: string,
): { status: 301 | 302; to: string } | null {
  const tidy = `/${address.toLowerCase().split("/").filter(Boolean).join("/")}`;
  const permanent = pages.has(tidy) ? tidy : redirects.get(tidy);
  if (permanent) return { status: 301, to: permanent };

  // These may change tomorrow, when a translation or an article is added.
  const { language, path } = splitLanguage(tidy);
  if (!scenes[language]) return null;
  const meant = redirects.get(path) ?? (!pages.has(path) && path.startsWith(`${paths.blog}/`) ? paths.blog : path);
  const to = [pathIn(language, meant), meant].find((one) => pages.has(one));
  return to ? { status: 302, to } : null;
}

const caches = new WeakMap<Publication, PageCache>();

function cacheOf(publication: Publication, { headers }: Services): PageCache {
  const cache = caches.get(publication) ?? new PageCache(headers);
  caches.set(publication, cache);
  return cache;
}

/** Answers from memory and returns true, or does nothing. It runs ahead of Express, which would cost most of the rate. */
export function serveCachedPage(services: Services, request: IncomingMessage, response: ServerResponse): boolean {
  const publication = publicationOf(services);
  const { path, search } = splitAddress(request.url);
  if (request.method !== "GET" || publication.pages.get(path)?.page.perVisit?.(new URLSearchParams(search)))
    return false;
  return cacheOf(publication, services).serveIfKept(path, request, response);
}

export function publicPages(services: Services): RequestHandler {
  return async (request, response, next) => {
    const publication = publicationOf(services);
    const { search } = splitAddress(request.url);
    const published = publication.pages.get(request.path);
    if (!published) {
      const redirect = redirectFor(publication, request.path);
      return redirect ? response.redirect(redirect.status, redirect.to + search) : next();
    }

    const query = new URLSearchParams(search);
    if (!published.page.perVisit?.(query)) {
      const html = renderShared(publication, published, services.clock());
      return cacheOf(publication, services).serve(request.path, html, request, response);
    }

    // Unlike no-store, this lets Back return to a half-filled form.
    response.set("cache-control", "private, no-cache");
    const view = published.page.view({
      query,
      now: services.clock(),
      lastRequest() {
        response.set("cache-control", "no-store");
        return rememberedRequest(services, request);
      },
    });
    await sendHtml(response, 200, renderView(occasionOf(publication, published, services.clock()), view));
  };
}

export function notFound(services: Services): RequestHandler {
  return (request, response) => {
    const occasion = occasionAt(services, request);
    return sendHtml(response, 404, renderView(occasion, notFoundView(occasion.scene)));
  };
}

export function trouble(services: Services): ErrorRequestHandler {
  return async (error, request, response, _next) => {
    const status: number = error?.status >= 400 && error.status < 500 ? error.status : 500;
    if (status === 500)
      services.log.error(
        { method: request.method, route: request.route?.path?.toString(), error: loggable(error) },
        "A page failed",
      );
    if (response.headersSent) return void response.destroy();
    const occasion = occasionAt(services, request);
    response.set(services.headers).set("cache-control", "no-store");
    await sendHtml(response, status, renderView(occasion, troubleView(occasion.scene, status)));
  };
}
