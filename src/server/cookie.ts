import type { CookieOptions, Request } from "express";
import type { Services } from "./services";

/** Our cookies hold only letters, digits and dashes, so they need no decoding. */
export function cookieOf(request: Request, name: string): string | null {
  return new RegExp(`(?:^|; ?)${name}=([\\w-]+)`).exec(request.headers.cookie ?? "")?.[1] ?? null;
}

export function privateCookie({ origin }: Services, request: Request, maxAge: number): CookieOptions {
  return { httpOnly: true, sameSite: "lax", secure: request.secure || origin.startsWith("https:"), maxAge };
}
