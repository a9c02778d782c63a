import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { type AccountOutcome, createAccount } from "~/actions/accounts";
import { hashPassword, readNewPassword, SHORTEST_PASSWORD } from "~/desk/auth/password-hash.server";
import type { DeskContext } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { redirectTo, renderPage, showOwnersOnly } from "~/desk/shell/render.server";
import { ROLES, type Role } from "~/domain/roles";
import { MINUTE } from "~/domain/time";
import { type Account, listAccounts } from "~/store/staff";
import StaffPage from "./staff.page";
import { type Person, STAFF } from "./staff-parts";

/** By form and name. The second post of a double tap gets the answer of the first. */
const additions = new LRUCache<string, Promise<AccountOutcome>>({ max: 100, ttl: MINUTE, ttlAutopurge: true });

export function personOf({ id, name, role }: Account, { who }: DeskContext): Person {
  return { id, name, role, isYou: name === who };
}

export function readRole({ answers }: DeskContext): Role | null {
  return answers.oneOf("role", ROLES, "Choose a role.");
}

export function staffPage(context: DeskContext, status: number = 200): Promise<void> {
  const { name = [], role = ["reception"] } = context.values;
  const props = {
    people: listAccounts(context.db).map((account) => personOf(account, context)),
    form: { values: { name, role }, errors: context.answers.errors },
    shortest: SHORTEST_PASSWORD,
    formKey: randomUUID(),
  };
  return renderPage(context, STAFF.title, StaffPage, props, status);
}

export async function postNewAccount(context: DeskContext): Promise<void> {
  const { db, answers, who } = context;
  const name = answers.name("name", "Enter their name, with at least 2 characters.");
  const role = readRole(context);
  const password = readNewPassword(answers, name);
  const form = `${answers.line("key") || randomUUID()} ${name}`;
  if (!role || answers.hasErrors) return staffPage(context, 400);

  const adding =
    additions.get(form) ??
    hashPassword(password).then((passwordHash) => createAccount(db, { name, passwordHash, role }, who));
  additions.set(form, adding);
  const outcome = await adding;
  if (outcome === "done") return redirectTo(context, deskPaths.staff, { said: "account-added" });
  if (outcome === "not-owner") return showOwnersOnly(context);
  answers.refuse("name", `${name} already has an account. For another person, add a surname.`);
  return staffPage(context, 409);
}
