import { hash } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { LRUCache } from "lru-cache";
import { type Encoding, encode, encodingFor, htmlHeaders } from "./encoding";
import type { Headers } from "./headers";
import type { Publication, PublishedPage } from "./publication";
import { renderShared } from "./render";
import type { Services } from "./services";

const MOST_BYTES: number = 32 * 1024 * 1024;

interface Entry {
  body: Buffer;
  headers: Headers;
}

export interface PageCache {
  /** Answers from memory and returns true, or does nothing. It runs ahead of Express, which would cost most of the rate. */
  serveIfKept(request: IncomingMessage, response: ServerResponse): boolean;
  /** Renders the page, keeps it and answers. */
  serve(
    publication: Publication,
    path: string,
    published: PublishedPage,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void>;
}

export function splitAddress(address: string = "/"): { path: string; search: string } {
  const at = address.indexOf("?");
  return at < 0 ? { path: address, search: "" } : { path: address.slice(0, at), search: address.slice(at) };
}

/** Keys are the paths of real pages, so no query or made-up address can grow the cache or change what it holds. */
export function createPageCache(services: Services): PageCache {
  const caches = new WeakMap<Publication, LRUCache<string, Entry>>();
  let shrinking: Promise<unknown> = Promise.resolve();

  function cacheOf(publication: Publication): LRUCache<string, Entry> {
    const cache =
      caches.get(publication) ??
      new LRUCache<string, Entry>({ maxSize: MOST_BYTES, sizeCalculation: ({ body }) => body.length });
    caches.set(publication, cache);
    return cache;
  }

  function entryOf(body: Buffer, encoding: Encoding, etag: string): Entry {
    return {
      body,
      headers: { ...services.headers, ...htmlHeaders(encoding, body), etag, "cache-control": "public, no-cache" },
    };
  }

  function send({ body, headers }: Entry, request: IncomingMessage, response: ServerResponse): void {
    response.writeHead(request.headers["if-none-match"] === headers.etag ? 304 : 200, headers).end(body);
  }

  return {
    serveIfKept(request, response) {
      if (request.method !== "GET") return false;
      const publication = services.publication();
      const { path, search } = splitAddress(request.url);
      const entry = cacheOf(publication).get(`${encodingFor(request)} ${path}`);
      if (!entry || publication.pages.get(path)?.page.perVisit?.(new URLSearchParams(search))) return false;
      send(entry, request, response);
      return true;
    },

    async serve(publication, path, published, request, response) {
      const encoding = encodingFor(request);
      const key = `${encoding} ${path}`;
      const cache = cacheOf(publication);
      const html = renderShared(publication, published, services.clock());
      const etag = `W/"${hash("sha1", html, "base64url")}"`;
      const entry = entryOf(await encode(html, encoding, "quick"), encoding, etag);
      send(entry, request, response);
      if (cache.has(key)) return;

      cache.set(key, entry);
      // One at a time, so that a crawler cannot fill the thread pool that visitors' pages need.
      shrinking = shrinking
        .then(async () => cache.set(key, entryOf(await encode(html, encoding, "smallest"), encoding, etag)))
        .catch(() => {});
    },
  };
}
