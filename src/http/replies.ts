import type { Request, Response } from "express";
import { encode, encodingFor, htmlHeaders } from "./encoding";

export function wantsData(request: Request): boolean {
  return request.accepts("html", "json") === "json";
}

/** For a page made for one page view. It is never stored unless the caller has said otherwise. */
export async function sendHtml(response: Response, status: number, html: string): Promise<void> {
  const encoding = encodingFor(response.req);
  const body = await encode(html, encoding, "quick");
  response
    .writeHead(status, { "cache-control": response.get("cache-control") ?? "no-store", ...htmlHeaders(encoding, body) })
    .end(body);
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

export function splitAddress(address: string = "/"): { path: string; search: string } {
  const at = address.indexOf("?");
  return at < 0 ? { path: address, search: "" } : { path: address.slice(0, at), search: address.slice(at) };
}

export function queryOf(request: Request): URLSearchParams {
  return new URLSearchParams(splitAddress(request.originalUrl).search);
}

/** The page of this site from which the visitor came, if her browser says. */
export function ownReferrer(request: Request, publicOrigin: string): URL | undefined {
  const address = request.get("referer") ?? "";
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url?.origin === publicOrigin || url?.host === request.host ? url : undefined;
}
