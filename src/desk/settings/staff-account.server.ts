// One person's account: their role, a new password, and removal.
import { type AccountOutcome, changeRole, deleteAccount, resetPassword } from "~/actions/accounts";
import { hashPassword, readNewPassword, SHORTEST_PASSWORD } from "~/desk/auth/password-hash.server";
import type { DeskContext, DeskRoute } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import type { NoticeName } from "~/desk/shell/notice.server";
import { redirectTo, renderPage, showOwnersOnly } from "~/desk/shell/render.server";
import { type Account, listAccounts } from "~/store/staff";
import { personOf, readRole } from "./staff.server";
import AccountPage from "./staff-account.page";
import RemovalPage from "./staff-removal.page";

type Handler = DeskRoute["handle"];

const LAST_OWNER = "Not changed: the clinic needs an owner. Make someone else an owner first.";

function withAccount(handle: (context: DeskContext, account: Account) => Promise<void> | void): Handler {
  return (context) => {
    const account = listAccounts(context.db).find(({ id }) => String(id) === context.request.params.id);
    return account ? handle(context, account) : redirectTo(context, deskPaths.staff, { said: "account-gone" });
  };
}

function showAccount(context: DeskContext, account: Account, status: number, error: string = ""): Promise<void> {
  const props = {
    person: personOf(account, context),
    isOnlyOwner: listAccounts(context.db).every(({ id, role }) => id === account.id || role !== "owner"),
    form: { values: { role: context.draft.role ?? [account.role] }, errors: context.answers.errors },
    shortest: SHORTEST_PASSWORD,
    error,
  };
  return renderPage(context, account.name, AccountPage, props, status);
}

function finish(
  context: DeskContext,
  account: Account,
  outcome: AccountOutcome,
  said: NoticeName,
  next: string = deskPaths.staff,
): Promise<void> | void {
  if (outcome === "not-owner") return showOwnersOnly(context);
  if (outcome === "last-owner") return showAccount(context, account, 409, LAST_OWNER);
  redirectTo(context, next, { said: outcome === "done" ? said : "account-gone" });
}

export const accountPage: Handler = withAccount((context, account) => showAccount(context, account, 200));

export const postRole: Handler = withAccount(async (context, account) => {
  const role = readRole(context);
  if (!role) return showAccount(context, account, 400);
  const outcome = await changeRole(context.db, account, role, context.who);
  const stepsDown = account.name === context.who && role !== "owner";
  return finish(context, account, outcome, "account-role", stepsDown ? deskPaths.inbox : deskPaths.staff);
});

export const postReset: Handler = withAccount(async (context, account) => {
  // That page asks for the present password, so an open tab is not enough to take over an account.
  if (account.name === context.who) return redirectTo(context, deskPaths.password);
  const password = readNewPassword(context.answers, account.name);
  if (context.answers.hasErrors) return showAccount(context, account, 400);
  const outcome = await resetPassword(context.db, account, await hashPassword(password), context.who);
  return finish(context, account, outcome, "account-password");
});

export const removalPage: Handler = withAccount((context, account) =>
  renderPage(context, `Remove ${account.name}`, RemovalPage, { person: personOf(account, context) }),
);

export const postRemoval: Handler = withAccount(async (context, account) => {
  const outcome = await deleteAccount(context.db, account, context.who);
  const next = account.name === context.who ? deskPaths.signIn : deskPaths.staff;
  return finish(context, account, outcome, "account-removed", next);
});
