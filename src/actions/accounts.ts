// A password takes a moment to check, so these look again at whatever may have changed meanwhile.
import type { Instant } from "~/domain/time";
import type { Database } from "~/store/database";
import type { Account } from "~/store/staff";
import {
  addAccount,
  addSignIn,
  changePassword,
  findAccount,
  listAccounts,
  removeAccount,
  removeSignIn,
  whoIsSignedIn,
} from "~/store/staff";
import { write } from "~/store/write";

/** Null when the name is taken. */
export function createAccount(db: Database, name: string, passwordHash: string): Promise<Account | null> {
  return write(db, () => addAccount(db, name, passwordHash));
}

/** Null when somebody else has made one. */
export function createFirstAccount(db: Database, name: string, passwordHash: string): Promise<Account | null> {
  return write(db, () => (listAccounts(db).length === 0 ? addAccount(db, name, passwordHash) : null));
}

export function deleteAccount(db: Database, account: Account): Promise<void> {
  return write(db, () => removeAccount(db, account));
}

/** Signs the person out everywhere. */
export function resetPassword(db: Database, account: Account, passwordHash: string): Promise<void> {
  return write(db, () => changePassword(db, account, passwordHash));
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

export function endSignIn(db: Database, token: string): Promise<void> {
  return write(db, () => removeSignIn(db, token));
}
