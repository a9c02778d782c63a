import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { Request } from "express";
import { ipKeyGenerator } from "express-rate-limit";
import { endSignIn, startSignIn } from "~/actions/accounts";
import type { DeskContext } from "~/desk/context.server";
import { deviceToken, SIGN_IN_COOKIE, signInToken } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import { DAY, HOUR } from "~/domain/time";
import { cookieOf, privateCookie } from "~/http/cookies";
import { OWNER_COOKIE } from "~/http/owner-link";
import type { ServerContext } from "~/http/server-context";
import { type Account, findAccount, listAccounts, nameKey, whoIsSignedIn } from "~/store/staff";
import { passwordMatches } from "./password-hash.server";
import SignInPage from "./sign-in.page";
import { WAIT_MINUTES } from "./throttle.server";

const LASTS = { shift: 14 * HOUR, remembered: 30 * DAY, knownBrowser: 365 * DAY };
export const TRIES = { perName: 10, perAddress: 30 };

export function signedIn({ db, clock }: ServerContext, request: Request): string | null {
  const token = signInToken(request);
  return token ? whoIsSignedIn(db, token, clock()) : null;
}

function browserMark(id: string, { passwordHash }: Account): string {
  return `${id}-${createHmac("sha256", passwordHash).update(id).digest("hex")}`;
}

/** A browser in which this person has signed in before has its own tries, which nobody else can use up. */
function knownBrowser(request: Request, account: Account): string | null {
  const mark = cookieOf(request, `desk-known-${account.id}`) ?? "";
  const expected = browserMark(mark.slice(0, 32), account);
  return Buffer.byteLength(mark) === Buffer.byteLength(expected) &&
    timingSafeEqual(Buffer.from(mark), Buffer.from(expected))
    ? mark
    : null;
}

export function keepCookie(
  { server, request, response }: DeskContext,
  name: string,
  value: string,
  maxAge: number,
): void {
  response.cookie(name, value, { ...privateCookie(server, request, maxAge), path: deskPaths.inbox });
}

export function markBrowser(context: DeskContext, account: Account): void {
  keepCookie(
    context,
    `desk-known-${account.id}`,
    browserMark(randomBytes(16).toString("hex"), account),
    LASTS.knownBrowser,
  );
}

export async function signInAs(context: DeskContext, account: Account, next?: string): Promise<void> {
  const { db, answers, now } = context;
  const lasts = answers.ticked("remember") ? LASTS.remembered : LASTS.shift;
  const token = await startSignIn(db, account, now, lasts);
  keepCookie(context, SIGN_IN_COOKIE, token, lasts);
  markBrowser(context, account);
  redirectTo(context, next ?? answers.line("next", 2000));
}

function showSignIn(context: DeskContext, status: number, error: string): Promise<void> {
  const { name = [], next = [], remember = [] } = context.values;
  const props = { values: { name, next, remember }, error, hasAccounts: listAccounts(context.db).length > 0 };
  return renderPage(context, "Sign in", SignInPage, props, status);
}

export function signInPage(context: DeskContext): Promise<void> | void {
  return signedIn(context.server, context.request)
    ? redirectTo(context, context.answers.line("next", 2000))
    : showSignIn(context, 200, "");
}

export async function signIn(context: DeskContext): Promise<void> {
  const { db, signInThrottle, request, answers } = context;
  const name = answers.line("name");
  const account = findAccount(db, name);
  const known = account && knownBrowser(request, account);
  // No limit is on a name alone: a stranger could use that up and lock its owner out.
  const address = ipKeyGenerator(request.ip ?? "");
  const limits = known
    ? { [known]: TRIES.perName }
    : { [address]: TRIES.perAddress, [`${address} ${nameKey(name)}`]: TRIES.perName };
  if (!signInThrottle.admit(limits)) {
    return showSignIn(context, 429, `Too many wrong tries from here. Wait ${WAIT_MINUTES} minutes, then try again.`);
  }

  const check = (): Promise<boolean> => passwordMatches(answers.all("password")[0] ?? "", account?.passwordHash);
  const matches = await (known ? check() : signInThrottle.inTurn(check));
  if (!account || !matches) return showSignIn(context, 401, "That name and password do not match.");
  signInThrottle.forgive(Object.keys(limits));
  await signInAs(context, account);
}

export async function signOut(context: DeskContext): Promise<void> {
  await endSignIn(context.db, signInToken(context.request), deviceToken(context.request));
  context.response.clearCookie(SIGN_IN_COOKIE, { path: deskPaths.inbox });
  context.response.clearCookie(OWNER_COOKIE);
  redirectTo(context, deskPaths.signIn);
}
