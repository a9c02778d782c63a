import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { Request } from "express";
import { ipKeyGenerator } from "express-rate-limit";
import { endSignIn, startSignIn } from "~/actions/accounts";
import { DAY, HOUR } from "~/domain/time";
import { cookieOf, privateCookie } from "~/server/cookie";
import type { Services } from "~/server/services";
import { type Account, findAccount, listAccounts, nameKey, whoIsSignedIn } from "~/store/staff";
import SignInPage from "~/web/desk/pages/sign-in";
import { deskPaths } from "~/web/desk/paths";
import type { Call } from "./call";
import { WAIT_MINUTES } from "./door";
import { passwordMatches } from "./passwords";
import { goTo, show } from "./show";
import { SIGN_IN_COOKIE, signInToken } from "./sign-in-cookie";

const LASTS = { shift: 14 * HOUR, remembered: 30 * DAY, knownBrowser: 365 * DAY };
export const TRIES = { perName: 10, perAddress: 30 };

export function signedIn({ db, clock }: Services, request: Request): string | null {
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

function keep({ services, request, response }: Call, name: string, value: string, maxAge: number): void {
  response.cookie(name, value, { ...privateCookie(services, request, maxAge), path: deskPaths.inbox });
}

export function markBrowser(call: Call, account: Account): void {
  keep(call, `desk-known-${account.id}`, browserMark(randomBytes(16).toString("hex"), account), LASTS.knownBrowser);
}

export async function letIn(call: Call, account: Account): Promise<void> {
  const { db, answers, now } = call;
  const lasts = answers.ticked("remember") ? LASTS.remembered : LASTS.shift;
  const token = await startSignIn(db, account, now, lasts);
  keep(call, SIGN_IN_COOKIE, token, lasts);
  markBrowser(call, account);
  goTo(call, answers.line("next", 2000));
}

function showSignIn(call: Call, status: number, refusal: string): Promise<void> {
  const { name = [], next = [], remember = [] } = call.values;
  const props = { values: { name, next, remember }, refusal, hasAccounts: listAccounts(call.db).length > 0 };
  return show(call, "Sign in", SignInPage, props, status);
}

export function signInPage(call: Call): Promise<void> | void {
  return signedIn(call.services, call.request)
    ? goTo(call, call.answers.line("next", 2000))
    : showSignIn(call, 200, "");
}

export async function signIn(call: Call): Promise<void> {
  const { db, door, request, answers } = call;
  const name = answers.line("name");
  const account = findAccount(db, name);
  const known = account && knownBrowser(request, account);
  // No limit is on a name alone: a stranger could use that up and lock its owner out.
  const address = ipKeyGenerator(request.ip ?? "");
  const limits = known
    ? { [known]: TRIES.perName }
    : { [address]: TRIES.perAddress, [`${address} ${nameKey(name)}`]: TRIES.perName };
  if (!door.admit(limits)) {
    return showSignIn(call, 429, `Too many wrong tries from here. Wait ${WAIT_MINUTES} minutes, then try again.`);
  }

  const check = (): Promise<boolean> => passwordMatches(answers.all("password")[0] ?? "", account?.passwordHash);
  const matches = await (known ? check() : door.inTurn(check));
  if (!account || !matches) return showSignIn(call, 401, "That name and password do not match.");
  door.forgive(Object.keys(limits));
  await letIn(call, account);
}

export async function signOut(call: Call): Promise<void> {
  await endSignIn(call.db, signInToken(call.request));
  call.response.clearCookie(SIGN_IN_COOKIE, { path: deskPaths.inbox });
  goTo(call, deskPaths.signIn);
}
