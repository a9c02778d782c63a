import { hash, randomBytes } from "node:crypto";
import { and, eq, gt, lte, ne } from "drizzle-orm";
import { singleLine } from "~/domain/parse";
import type { Role } from "~/domain/roles";
import type { Instant } from "~/domain/time";
import type { Database } from "./database";
import { devices, signIns, staff } from "./schema";

export type Account = typeof staff.$inferSelect;

/** "Asha " and "asha" are one person. */
export function nameKey(name: string): string {
  return singleLine(name).normalize("NFKC").toLowerCase();
}

export function listAccounts(db: Database): Account[] {
  return db.select().from(staff).orderBy(staff.nameKey).all();
}

export function findAccount(db: Database, name: string): Account | null {
  const named = eq(staff.nameKey, nameKey(name));
  return db.select().from(staff).where(named).get() ?? null;
}

/** Call inside write(). Null when the name is taken. The first account is the owner. */
export function addAccount(db: Database, name: string, passwordHash: string, role: Role = "reception"): Account | null {
  const account = { name, nameKey: nameKey(name), passwordHash, role: listAccounts(db).length > 0 ? role : "owner" };
  return db.insert(staff).values(account).onConflictDoNothing().returning().get() ?? null;
}

/** Call inside write(). Signs the person out everywhere, except where `keptToken` is held, and ends all her alerts. */
export function changePassword(db: Database, { id }: Account, passwordHash: string, keptToken: string = ""): void {
  db.update(staff).set({ passwordHash }).where(eq(staff.id, id)).run();
  db.delete(devices).where(eq(devices.staffId, id)).run();
  db.delete(signIns)
    .where(and(eq(signIns.staffId, id), ne(signIns.tokenHash, hash("sha256", keptToken))))
    .run();
}

/** Call inside write(). */
export function setRole(db: Database, { id }: Account, role: Role): void {
  db.update(staff).set({ role }).where(eq(staff.id, id)).run();
}

/** Call inside write(). Their sign-ins and alerts end; their name stays in the history. */
export function removeAccount(db: Database, { id }: Account): void {
  db.delete(staff).where(eq(staff.id, id)).run();
}

/** Call inside write(). Returns the token for the cookie. */
export function addSignIn(db: Database, { id }: Account, now: Instant, expiresAt: Instant): string {
  const token = randomBytes(32).toString("hex");
  db.delete(signIns).where(lte(signIns.expiresAt, now)).run();
  db.insert(signIns)
    .values({ tokenHash: hash("sha256", token), staffId: id, expiresAt })
    .run();
  return token;
}

/** The name of whoever holds this token, while it lasts. */
export function whoIsSignedIn(db: Database, token: string, now: Instant): string | null {
  const current = and(eq(signIns.tokenHash, hash("sha256", token)), gt(signIns.expiresAt, now));
  const accounts = db.select({ name: staff.name }).from(signIns).innerJoin(staff, eq(staff.id, signIns.staffId));
  return accounts.where(current).get()?.name ?? null;
}

export function signInExpiry(db: Database, token: string): Instant | null {
  const held = eq(signIns.tokenHash, hash("sha256", token));
  return db.select().from(signIns).where(held).get()?.expiresAt ?? null;
}

/** Call inside write(). */
export function removeSignIn(db: Database, token: string): void {
  db.delete(signIns)
    .where(eq(signIns.tokenHash, hash("sha256", token)))
    .run();
}
