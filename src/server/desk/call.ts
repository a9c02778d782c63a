import type { Request, Response } from "express";
import type { Answers } from "~/domain/answers";
import type { FieldValues } from "~/domain/preselect";
import type { Instant } from "~/domain/time";
import type { ServerContext } from "~/server/services";
import type { Database } from "~/store/database";
import type { Wording } from "~/words/wording";
import type { SignInThrottle } from "./door";
import type { Drafts } from "./drafts";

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
  /** The posted form, or else the query. */
  answers: Answers;
  values: FieldValues;
  /** What was typed into this page before a post that could not be saved. Otherwise empty. */
  draft: FieldValues;
  drafts: Drafts;
}

export interface DeskRoute {
  method: "get" | "post";
  path: string;
  /** Anyone may call it. Without this, only signed-in staff can. */
  open?: true;
  /** If the post cannot be taken, the page at the same address offers what was typed again. */
  keepsDraft?: true;
  handle(context: DeskContext): Promise<void> | void;
}
