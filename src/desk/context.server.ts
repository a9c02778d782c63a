import type { Request, Response } from "express";
import type { Site } from "~/content/site";
import type { Answers } from "~/domain/answers";
import type { FieldValues } from "~/domain/field-values";
import type { Instant, IsoDate } from "~/domain/time";
import { cookieOf } from "~/http/cookies";
import type { ServerContext } from "~/http/server-context";
import type { Wording } from "~/i18n/wording";
import type { Database } from "~/store/database";
import type { SignInThrottle } from "./auth/throttle.server";
import type { Drafts } from "./shell/drafts.server";

/** Null if the content has no page at that address. */
export type RenderPreview = (site: Site, address: string, today: IsoDate) => string | null;

/** All that a desk handler is given. The wording is English. */
export interface DeskContext extends Wording {
  server: ServerContext;
  db: Database;
  signInThrottle: SignInThrottle;
  request: Request;
  response: Response;
  now: Instant;
  /** The member of staff. Empty only on an open route. */
  who: string;
  isOwner: boolean;
  /** The posted form, or else the query. */
  data: FormData;
  answers: Answers;
  values: FieldValues;
  /** What was typed into this page before a post that could not be saved. Otherwise empty. */
  draft: FieldValues;
  drafts: Drafts;
  renderPreview: RenderPreview;
}

export interface DeskRoute {
  method: "get" | "post";
  path: string;
  /** Who may call it. Without this, only an owner can. */
  access?: "anyone" | "staff";
  /** For a post that may be larger than a form's. */
  postBytes?: number;
  /** If the post cannot be taken, the page at the same address offers what was typed again. */
  keepsDraft?: true;
  handle(context: DeskContext): Promise<void> | void;
}

export const SIGN_IN_COOKIE = "desk";

/** Names a browser that gets alerts. It opens nothing. */
export const DEVICE_COOKIE = "desk-device";

export function deviceToken(request: Request): string {
  return cookieOf(request, DEVICE_COOKIE) ?? "";
}

export function signInToken(request: Request): string {
  return cookieOf(request, SIGN_IN_COOKIE) ?? "";
}
