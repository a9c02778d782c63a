import express, { type Request, type RequestHandler } from "express";
import { LIMITS } from "~/domain/request";

function refusal(status: number, message: string): Error {
  return Object.assign(new Error(message), { status });
}

/** Reads a post's bytes. Express alone would wait for the whole of an oversized one before refusing it. */
export function readPostUpTo(limit: number = LIMITS.postBytes): RequestHandler {
  const readBytes = express.raw({ type: () => true, limit, inflate: false });
  return (request, response, next) => {
    if (Number(request.get("content-length")) > limit) next(refusal(413, "The post is too large"));
    else readBytes(request, response, next);
  };
}

export const readPost: RequestHandler = readPostUpTo();

/** Call after readPost. Takes both of the encodings that browsers use. */
export async function formDataOf(request: Request): Promise<FormData> {
  try {
    return await new Response(request.body, {
      headers: { "content-type": request.get("content-type") ?? "" },
    }).formData();
  } catch {
    throw refusal(400, "The post is not a form");
  }
}

/**
 * Whether another site's page made the browser send this change. Over HTTPS and on localhost the browser says so
 * itself, whatever a proxy does to Host. Elsewhere, Origin must be the address that was opened, or the public one.
 */
export function isCrossSite(request: Request, publicOrigin: string): boolean {
  if (request.method === "GET" || request.method === "HEAD") return false;
  const site = request.get("sec-fetch-site");
  if (site) return site !== "same-origin";
  const origin = request.get("origin");
  // Browsers name the origin of every post, so a post without one is no browser's and borrows nobody's cookie.
  if (!origin) return false;
  return origin !== publicOrigin && origin.replace(/^https?:\/\//, "") !== request.host;
}
