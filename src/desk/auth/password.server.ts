import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { changeOwnPassword } from "~/actions/accounts";
import type { DeskContext } from "~/desk/context.server";
import { signInToken } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import { MINUTE } from "~/domain/time";
import { type Account, findAccount } from "~/store/staff";
import PasswordPage from "./password.page";
import { hashPassword, passwordMatches, readNewPassword, SHORTEST_PASSWORD } from "./password-hash.server";
import { markBrowser, TRIES } from "./sign-in.server";
import { WAIT_MINUTES } from "./throttle.server";

/** The hash that a form has just replaced, by sign-in and form. The second post of a double tap is checked against it. */
const replacedHashes = new LRUCache<string, string>({ max: 100, ttl: MINUTE, ttlAutopurge: true });

export function passwordPage(context: DeskContext, status: number = 200): Promise<void> {
  return renderPage(
    context,
    "Your password",
    PasswordPage,
    { errors: context.answers.errors, shortest: SHORTEST_PASSWORD, formKey: randomUUID() },
    status,
  );
}

function finish(context: DeskContext, account: Account): void {
  markBrowser(context, account);
  redirectTo(context, deskPaths.inbox, { said: "password" });
}

export async function postPassword(context: DeskContext): Promise<void> {
  const { db, server, request, answers, who } = context;
  const account = findAccount(db, who);
  const password = readNewPassword(answers, who);
  if (!account || context.answers.hasErrors) return passwordPage(context, 400);

  const refuse = (status: number, field: string, text: string): Promise<void> => {
    answers.refuse(field, text);
    return passwordPage(context, status);
  };
  const tries = `password of ${account.id}`;
  if (!context.signInThrottle.admit({ [tries]: TRIES.perName })) {
    return refuse(429, "current", `Too many wrong tries. Wait ${WAIT_MINUTES} minutes, then try again.`);
  }
  const form = `${signInToken(request)} ${answers.line("key")}`;
  const replaced = replacedHashes.get(form);
  const [current = ""] = answers.all("current");
  const isInForce = await passwordMatches(password, account.passwordHash);
  const isRepeat = isInForce && replaced !== undefined;
  if (!(await passwordMatches(current, isRepeat ? replaced : account.passwordHash))) {
    return refuse(400, "current", "That is not your present password.");
  }
  context.signInThrottle.forgive([tries]);
  if (isRepeat) return finish(context, account);
  if (isInForce) return refuse(400, "password", "That is your password already. Choose a new one.");

  const passwordHash = await hashPassword(password);
  replacedHashes.set(form, account.passwordHash);
  const changed = await changeOwnPassword(db, account, passwordHash, signInToken(request), server.clock());
  if (!changed) return redirectTo(context, deskPaths.signIn, { said: "unsaved" });
  finish(context, { ...account, passwordHash });
}
