// Lets the thank-you page repeat a receipt without anything personal in its address.

import type { Request, Response } from "express";
import type { StoredRequest } from "~/domain/stored-request";
import { cookieOf, privateCookie } from "~/http/cookies";
import type { ServerContext } from "~/http/server-context";
import { findRequest } from "~/store/requests";
import { RECEIPT_LASTS } from "./receipt";

const MOST_REMEMBERED = 10;

/** Every tab shares the cookie, so it lists each request, newest first, as its token and the time it was sent. */
function entriesOf(server: ServerContext, request: Request): [token: string, sentAt: number][] {
  const entries = cookieOf(request, "receipt")?.split("~", MOST_REMEMBERED) ?? [];
  return entries.flatMap((entry) => {
    const [token = "", sentAt] = entry.split(".");
    return server.clock() - Number(sentAt) < RECEIPT_LASTS ? [[token, Number(sentAt)]] : [];
  });
}

export function rememberRequest(server: ServerContext, response: Response, { token }: StoredRequest): void {
  const others = entriesOf(server, response.req).filter(([other]) => other !== token);
  const value = [[token, server.clock()], ...others].map((entry) => entry.join(".")).join("~");
  response.cookie("receipt", value, privateCookie(server, response.req, RECEIPT_LASTS));
}

export function rememberedRequests(server: ServerContext, request: Request): StoredRequest[] {
  return entriesOf(server, request).flatMap(([token]) => findRequest(server.db, "token", token) ?? []);
}
