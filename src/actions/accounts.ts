// A password takes a moment to check, so these look again at whatever may have changed meanwhile.
import type { Role } from "~/domain/roles";
import type { Instant } from "~/domain/time";
import type { Database } from "~/store/database";
import { findDevice, removeDevices } from "~/store/devices";
import type { Account } from "~/store/staff";
import {
  addAccount,
  addSignIn,
  changePassword,
  findAccount,
  listAccounts,
  removeAccount,
  removeSignIn,
  setRole,
  whoIsSignedIn,
} from "~/store/staff";
import { write } from "~/store/write";

export type AccountOutcome = "done" | "name-taken" | "no-account" | "last-owner" | "not-owner";

/** The name of the owner who asks at the desk. Null is the command. */
type Asker = string | null;

/** Two owners may remove each other at the same moment, so the right to ask is checked with the change. */
function writeAsOwner(db: Database, by: Asker, work: () => AccountOutcome): Promise<AccountOutcome> {
  return write(db, () => (by === null || findAccount(db, by)?.role === "owner" ? work() : "not-owner"));
}

function changeAccount(
  db: Database,
  { id }: Account,
  by: Asker,
  work: (others: Account[]) => AccountOutcome,
): Promise<AccountOutcome> {
  return writeAsOwner(db, by, () => {
    const all = listAccounts(db);
    return all.some((one) => one.id === id) ? work(all.filter((one) => one.id !== id)) : "no-account";
  });
}

function hasOwner(accounts: Account[]): boolean {
  return accounts.some(({ role }) => role === "owner");
}

/** The first account is an owner, whatever `role` says. */
export function createAccount(
  db: Database,
  { name, passwordHash, role }: Pick<Account, "name" | "passwordHash" | "role">,
  by: Asker,
): Promise<AccountOutcome> {
  return writeAsOwner(db, by, () => (addAccount(db, name, passwordHash, role) ? "done" : "name-taken"));
}

/** Null when somebody else has made one. */
export function createFirstAccount(db: Database, name: string, passwordHash: string): Promise<Account | null> {
  return write(db, () => (listAccounts(db).length === 0 ? addAccount(db, name, passwordHash) : null));
}

export function changeRole(db: Database, account: Account, role: Role, by: Asker): Promise<AccountOutcome> {
  return changeAccount(db, account, by, (others) => {
    if (role !== "owner" && !hasOwner(others)) return "last-owner";
    setRole(db, account, role);
    return "done";
  });
}

/** Only the command may remove the very last account, as only a terminal can make a first one. */
export function deleteAccount(db: Database, account: Account, by: Asker): Promise<AccountOutcome> {
  return changeAccount(db, account, by, (others) => {
    if (!hasOwner(others) && (others.length > 0 || by !== null)) return "last-owner";
    removeAccount(db, account);
    return "done";
  });
}

/** Signs the person out everywhere. */
export function resetPassword(
  db: Database,
  account: Account,
  passwordHash: string,
  by: Asker,
): Promise<AccountOutcome> {
  return changeAccount(db, account, by, () => {
    changePassword(db, account, passwordHash);
    return "done";
  });
}

/** Keeps the sign-in that holds `token`. False if that has ended. */
export function changeOwnPassword(
  db: Database,
  account: Account,
  passwordHash: string,
  token: string,
  now: Instant,
): Promise<boolean> {
  return write(db, () => {
    const isSignedIn = whoIsSignedIn(db, token, now) !== null;
    if (isSignedIn) changePassword(db, account, passwordHash, token);
    return isSignedIn;
  });
}

/** Resolves to the token for the cookie, which is empty if the account has been reset or removed. */
export function startSignIn(db: Database, account: Account, now: Instant, lasts: number): Promise<string> {
  return write(db, () =>
    findAccount(db, account.name)?.passwordHash === account.passwordHash
      ? addSignIn(db, account, now, now + lasts)
      : "",
  );
}

/** Signing out on purpose ends the device's alerts too, whoever turned them on. */
export function endSignIn(db: Database, token: string, deviceToken: string): Promise<void> {
  return write(db, () => {
    removeSignIn(db, token);
    const device = findDevice(db, deviceToken);
    if (device) removeDevices(db, [device.id]);
  });
}
