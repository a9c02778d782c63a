import { type AccountOutcome, changeRole, createAccount, deleteAccount, resetPassword } from "~/actions/accounts";
import { PlainError } from "~/config/plain-error";
import type { Settings } from "~/config/settings";
import { hashPassword, passwordProblem } from "~/desk/auth/password-hash.server";
import { singleLine } from "~/domain/parse";
import { LIMITS } from "~/domain/request";
import type { Role } from "~/domain/roles";
import { type Database, hasDatabase, openDatabase, openExistingDatabase } from "~/store/database";
import { type Account, findAccount, listAccounts } from "~/store/staff";
import { readPassword } from "./read-password";

const AS_ROLE: Record<Role, string> = { owner: "an owner", reception: "reception" };

function throwIfRefused(outcome: AccountOutcome, { name }: Account): void {
  if (outcome === "done") return;
  throw new PlainError(
    outcome === "last-owner"
      ? `${name} is the only owner, so nothing was changed. First make another with "dental-site staff role NAME owner".`
      : `${name} no longer has an account, so nothing was changed.`,
  );
}

async function newPasswordHash(name: string): Promise<string> {
  const password = await readPassword(name);
  const problem = passwordProblem(password, name);
  if (problem) throw new PlainError(`${problem} Nothing was changed.`);
  return hashPassword(password);
}

function existing({ dataDir }: Settings, name: string): { db: Database; account: Account } {
  const db = hasDatabase(dataDir) ? openDatabase(dataDir) : openExistingDatabase(dataDir);
  const account = db && findAccount(db, name);
  if (!db || !account)
    throw new PlainError(`Nobody is called "${name}" in ${dataDir}. "dental-site staff list" shows the names.`);
  return { db, account };
}

export async function addStaff({ dataDir }: Settings, typed: string, role: Role): Promise<void> {
  const name = singleLine(typed);
  if (name.length < 2 || name.length > LIMITS.name) throw new PlainError(`A name has 2 to ${LIMITS.name} characters.`);
  const db = openDatabase(dataDir);
  const taken = new PlainError(`"${name}" already has an account. "dental-site staff reset" sets a new password.`);
  if (findAccount(db, name)) throw taken;
  const passwordHash = await newPasswordHash(name);
  if ((await createAccount(db, { name, passwordHash, role }, null)) !== "done") throw taken;
  const given = findAccount(db, name)?.role ?? role;
  const why = given === role ? "" : " The first account is always an owner.";
  console.log(`${name} can now sign in at /desk, as ${AS_ROLE[given]}.${why} The account is in ${dataDir}.`);
}

export async function setStaffRole(settings: Settings, name: string, role: Role): Promise<void> {
  const { db, account } = existing(settings, name);
  throwIfRefused(await changeRole(db, account, role, null), account);
  console.log(`${account.name} is now ${AS_ROLE[role]}.`);
}

export async function resetStaff(settings: Settings, name: string): Promise<void> {
  const { db, account } = existing(settings, name);
  const passwordHash = await newPasswordHash(account.name);
  throwIfRefused(await resetPassword(db, account, passwordHash, null), account);
  console.log(`${account.name} has a new password, and is signed out everywhere.`);
}

export async function removeStaff(settings: Settings, name: string): Promise<void> {
  const { db, account } = existing(settings, name);
  throwIfRefused(await deleteAccount(db, account, null), account);
  console.log(`${account.name} can no longer sign in. Their name stays in the history of requests.`);
}

export function listStaff({ dataDir }: Settings, { roles }: { roles?: boolean }): void {
  const db = openExistingDatabase(dataDir);
  const names = db ? listAccounts(db).map(({ name, role }) => (roles ? `${name}\t${role}` : name)) : [];
  console.log(names.join("\n") || `Nobody has an account in ${dataDir}. Add one with "dental-site staff add NAME".`);
}
