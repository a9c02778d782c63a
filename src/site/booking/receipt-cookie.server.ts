// Lets the thank-you page repeat a receipt without anything personal in its address.

import type { Request, Response } from "express";
import type { StoredRequest } from "~/domain/stored-request";
import { cookieOf, privateCookie } from "~/http/cookies";
import type { ServerContext } from "~/http/server-context";
import { findRequest } from "~/store/requests";
import { RECEIPT_LASTS } from "./receipt";

export function rememberRequest(server: ServerContext, response: Response, { token }: StoredRequest): void {
  response.cookie("receipt", token, privateCookie(server, response.req, RECEIPT_LASTS));
}

export function rememberedRequest(server: ServerContext, request: Request): StoredRequest | null {
  const token = cookieOf(request, "receipt");
  return token ? findRequest(server.db, "token", token) : null;
}
