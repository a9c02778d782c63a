// The first account, made through a link that only whoever runs the server can see.

import { hash, timingSafeEqual } from "node:crypto";
import { createFirstAccount } from "~/actions/accounts";
import type { DeskContext } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import { withQuery } from "~/domain/paths";
import type { ServerContext } from "~/http/server-context";
import { listAccounts } from "~/store/staff";
import { hashPassword, readNewPassword, SHORTEST_PASSWORD } from "./password-hash.server";
import SetUpPage from "./set-up.page";
import { signInAs } from "./sign-in.server";

/** Null once there is an account. */
export function setUpLink({ db, origin, setUpKey }: ServerContext): string | null {
  return listAccounts(db).length > 0 ? null : origin + withQuery(deskPaths.setUp, { key: setUpKey });
}

function isInvited({ server, answers }: DeskContext): boolean {
  const digest = (key: string): Buffer => hash("sha256", key, "buffer");
  return setUpLink(server) !== null && timingSafeEqual(digest(answers.line("key")), digest(server.setUpKey));
}

function showSetUp(context: DeskContext, status: number): Promise<void> {
  const { key = [], name = [] } = context.values;
  const form = { values: { key, name }, errors: context.answers.errors };
  return renderPage(context, "Set up", SetUpPage, { form, shortest: SHORTEST_PASSWORD }, status);
}

export function setUpPage(context: DeskContext): Promise<void> | void {
  return isInvited(context) ? showSetUp(context, 200) : redirectTo(context, deskPaths.signIn);
}

export async function setUp(context: DeskContext): Promise<void> {
  const { db, answers, words } = context;
  if (!isInvited(context)) return redirectTo(context, deskPaths.signIn);
  const name = answers.name("name", words.validation.nameShort);
  const password = readNewPassword(answers, name);
  if (context.answers.hasErrors) return showSetUp(context, 400);

  const passwordHash = await hashPassword(password);
  const account = await createFirstAccount(db, name, passwordHash);
  const next = context.clinic.isSample ? deskPaths.firstRun : deskPaths.inbox;
  return account ? signInAs(context, account, next) : redirectTo(context, deskPaths.signIn);
}
