import { chmodSync, copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import Sqlite from "better-sqlite3";
import { and, count, eq, lte } from "drizzle-orm";
import { type Instant, momentAt } from "~/domain/time";
import { closeDatabase, DatabaseError, databaseFile, isLocked, openDatabase } from "./database";
import { outbox, requests, signIns } from "./schema";

export interface Restored {
  requests: number;
  /** Messages that were waiting in the backup, and may have gone out since. */
  heldBack: number;
  /** Where the data that was replaced now is. Null if there was none. */
  setAside: string | null;
}

function withConnection<T>(file: string, use: (client: Sqlite.Database) => T): T {
  const client = new Sqlite(file, { fileMustExist: true, timeout: 0 });
  try {
    return use(client);
  } finally {
    client.close();
  }
}

/** Any open connection holds a lock, and the system frees it even after a crash. A damaged file is not in use. */
function isInUse(file: string): boolean {
  try {
    withConnection(file, (client) => client.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE"));
    return false;
  } catch (error) {
    return isLocked(error);
  }
}

function stage(backup: string, folder: string): void {
  const file = databaseFile(folder);
  try {
    copyFileSync(backup, file);
    chmodSync(file, 0o600);
    // A database that was set aside after a crash has its last commits here.
    if (existsSync(`${backup}-wal`)) copyFileSync(`${backup}-wal`, `${file}-wal`);
    withConnection(file, (client) => {
      if (client.pragma("quick_check", { simple: true }) !== "ok") throw new Error("it is damaged");
      if (!client.prepare("SELECT 1 FROM sqlite_master WHERE name = 'outbox'").get())
        throw new Error("it is not a backup of this site");
    });
  } catch (cause) {
    throw new DatabaseError(`Cannot restore ${backup}: ${(cause as Error).message}. Nothing was changed.`, { cause });
  }
}

function prepare(folder: string, now: Instant): Omit<Restored, "setAside"> {
  const db = openDatabase(folder);
  const problem = "Held back by a restore, as it may have been sent already";
  const due = and(eq(outbox.state, "waiting"), lte(outbox.dueAt, now));
  const heldBack = db.update(outbox).set({ state: "failed", problem }).where(due).run().changes;
  // Someone who has since signed out, or been removed, must not find themselves signed in.
  db.delete(signIns).run();
  const total = db.select({ total: count() }).from(requests).get()?.total ?? 0;
  closeDatabase(db);
  return { requests: total, heldBack };
}

function setAside(dataDir: string, now: Instant): string | null {
  const files = ["", "-wal", "-shm"].map((ending) => databaseFile(dataDir) + ending).filter(existsSync);
  if (files.length === 0) return null;
  const folder = mkdtempSync(join(dataDir, `before-restore-${momentAt(now).date}-`));
  for (const file of files) renameSync(file, join(folder, basename(file)));
  return folder;
}

/** The current data is touched only after the backup has proved sound. */
export function restore(backup: string, dataDir: string, now: Instant): Restored {
  const live = databaseFile(dataDir);
  if (existsSync(live) && isInUse(live)) throw new DatabaseError("The site is running. Stop it, then restore.");

  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const staging = mkdtempSync(join(dataDir, "restoring-"));
  try {
    stage(backup, staging);
    const restored = { ...prepare(staging, now), setAside: setAside(dataDir, now) };
    renameSync(databaseFile(staging), live);
    return restored;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
