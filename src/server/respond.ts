import type { Request, Response } from "express";
import { splitLanguage } from "~/domain/language";
import { encode, encodingFor, htmlHeaders } from "./encoding";
import { splitAddress } from "./page-cache";
import type { Occasion } from "./render";
import type { Services } from "./services";

export function wantsData(request: Request): boolean {
  return request.accepts("html", "json") === "json";
}

/** For a page made for one visit. It is never stored unless the caller has said otherwise. */
export async function sendHtml(response: Response, status: number, html: string): Promise<void> {
  const encoding = encodingFor(response.req);
  const body = await encode(html, encoding, "quick");
  response
    .writeHead(status, { "cache-control": response.get("cache-control") ?? "no-store", ...htmlHeaders(encoding, body) })
    .end(body);
}

/** For an address that is no published page: it is answered in the language of its prefix, if that one is on. */
export function occasionAt(services: Services, request: Request): Occasion {
  const publication = services.publication();
  const scene =
    publication.scenes[splitLanguage(splitAddress(request.originalUrl).path).language] ?? publication.scenes.en;
  return { publication, scene, path: "", now: services.clock() };
}

/** Error messages can quote what a patient typed, so logs get only the kind of error and where it arose. */
export function loggable(error: unknown): object {
  if (!(error instanceof Error)) return { name: typeof error };
  const at = error.stack
    ?.slice(error.stack.indexOf(error.message) + error.message.length)
    .trim()
    .split("\n")[0];
  return {
    name: error.name,
    code: "code" in error ? error.code : undefined,
    at,
    cause: error.cause && loggable(error.cause),
  };
}
