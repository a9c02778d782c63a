import type { IncomingMessage } from "node:http";
import { parseCookie } from "cookie";
import type { CookieOptions, Request } from "express";
import type { ServerContext } from "./server-context";

export function cookieOf(request: IncomingMessage, name: string): string | null {
  return parseCookie(request.headers.cookie ?? "")[name] ?? null;
}

export function privateCookie({ origin }: ServerContext, request: Request, maxAge: number): CookieOptions {
  return { httpOnly: true, sameSite: "lax", secure: request.secure || origin.startsWith("https:"), maxAge };
}
