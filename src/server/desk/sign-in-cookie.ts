import type { Request } from "express";
import { cookieOf } from "~/server/cookie";

export const SIGN_IN_COOKIE = "desk";

export function signInToken(request: Request): string {
  return cookieOf(request, SIGN_IN_COOKIE) ?? "";
}
