import type { IncomingMessage, ServerResponse } from "node:http";
import { etag } from "etag";
import { fresh } from "fresh";
import { LRUCache } from "lru-cache";
import type { Instant } from "~/domain/time";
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

  constructor(
    private readonly headers: Headers,
    private readonly clock: () => Instant,
  ) {}

  /** Answers from memory and returns true, or does nothing. */
  serveIfKept(path: string, request: IncomingMessage, response: ServerResponse): boolean {
    const entry = this.entries.get(`${encodingFor(request)} ${path}`);
    if (entry) send(entry, this.clock(), request, response);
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
    send(entry, this.clock(), request, response);
    if (this.entries.has(key)) return;

    this.entries.set(key, entry);
    // One at a time, so that a crawler cannot fill the thread pool that visitors' pages need.
    this.recompressing = this.recompressing
      .then(async () => this.entries.set(key, entryOf(await encode(html, encoding, "smallest"))))
      .catch(() => {});
  }
}

function send({ body, headers }: Entry, now: Instant, request: IncomingMessage, response: ServerResponse): void {
  const isUnchanged = fresh(
    { "if-none-match": request.headers["if-none-match"] },
    { getHeader: (name) => headers[name] },
  );
  // A page's script cannot read the page's own Date header, but can read its Server-Timing.
  const time = { date: new Date(now).toUTCString(), "server-timing": `now;desc=${now}` };
  response.writeHead(isUnchanged ? 304 : 200, { ...headers, ...time }).end(body);
}
