import type { IncomingMessage, ServerResponse } from "node:http";
import etag from "etag";
import fresh from "fresh";
import { LRUCache } from "lru-cache";
import { encode, encodingFor, htmlHeaders } from "./encoding";
import type { Headers } from "./headers";

const MOST_BYTES: number = 32 * 1024 * 1024;

interface Entry {
  body: Buffer;
  headers: Headers;
}

/** Compressed pages that every visitor shares. Keyed by real pages' paths, so no query or made-up address can grow it. */
export class PageCache {
  private readonly entries = new LRUCache<string, Entry>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ body }) => body.length,
  });
  private recompressing: Promise<unknown> = Promise.resolve();

  constructor(private readonly headers: Headers) {}

  /** Answers from memory and returns true, or does nothing. */
  serveIfKept(path: string, request: IncomingMessage, response: ServerResponse): boolean {
    const entry = this.entries.get(`${encodingFor(request)} ${path}`);
    if (entry) send(entry, request, response);
    return entry !== undefined;
  }

  /** Answers with this page, and keeps it. */
  async serve(path: string, html: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const encoding = encodingFor(request);
    const key = `${encoding} ${path}`;
    const caching = { etag: etag(html, { weak: true }), "cache-control": "public, no-cache" };
    const entryOf = (body: Buffer): Entry => ({
      body,
      headers: { ...this.headers, ...htmlHeaders(encoding, body), ...caching },
    });
    const entry = entryOf(await encode(html, encoding, "quick"));
    send(entry, request, response);
    if (this.entries.has(key)) return;

    this.entries.set(key, entry);
    // One at a time, so that a crawler cannot fill the thread pool that visitors' pages need.
    this.recompressing = this.recompressing
      .then(async () => this.entries.set(key, entryOf(await encode(html, encoding, "smallest"))))
      .catch(() => {});
  }
}

function send({ body, headers }: Entry, request: IncomingMessage, response: ServerResponse): void {
  const isUnchanged = fresh({ "if-none-match": request.headers["if-none-match"] }, headers);
  response.writeHead(isUnchanged ? 304 : 200, headers).end(body);
}
