import type { Request } from "express";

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
