import { chmodSync, copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { inArray } from "drizzle-orm";
import type { StoredRequest } from "~/domain/stored-request";
import { type Instant, momentAt } from "~/domain/time";
import { SET_ASIDE, STAGING } from "./copies";
import {
  checkPages,
  closeDatabase,
  type Database,
  DatabaseError,
  databaseFile,
  hasDatabase,
  isLocked,
  openDatabase,
  withConnection,
} from "./database";
import { lockDataFolder } from "./lock";
import { HELD_BACK } from "./outbox";
import { listRequests } from "./requests";
import { outbox, signIns } from "./schema";

export interface Differences {
  /** In the present data only. */
  dropped: StoredRequest[];
  /** In the backup only, as one that has been erased since is. */
  broughtBack: StoredRequest[];
  changed: { present: StoredRequest; backedUp: StoredRequest }[];
}

export interface RestorePlan {
  requests: number;
  /** Messages that were waiting in the backup. */
  heldBack: number;
  /** Null when there is no present data that can be read. */
  differences: Differences | null;
}

/** Any open connection holds a lock. A damaged file is not in use. */
function isInUse(file: string): boolean {
  try {
    withConnection(file, (client) => client.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE"));
    return false;
  } catch (error) {
    return isLocked(error);
  }
}

/** Opening a database migrates it, so the work is done on a copy, which is left in `folder`. */
function withCopy<T>(original: string, folder: string, use: (db: Database) => T): T {
  const file = databaseFile(folder);
  mkdirSync(folder);
  copyFileSync(original, file);
  chmodSync(file, 0o600);
  // After a crash, the last commits are here.
  if (existsSync(`${original}-wal`)) copyFileSync(`${original}-wal`, `${file}-wal`);
  const db = openDatabase(folder, (client) => {
    checkPages(client);
    if (!client.prepare("SELECT 1 FROM sqlite_master WHERE name = 'outbox'").get())
      throw new Error("it is not a backup of this site");
  });
  try {
    return use(db);
  } finally {
    closeDatabase(db);
  }
}

function stage(backup: string, folder: string): { requests: StoredRequest[]; heldBack: number } {
  try {
    return withCopy(backup, folder, (db) => {
      // Someone who has since signed out, or been removed, must not find themselves signed in.
      db.delete(signIns).run();
      const held = db
        .update(outbox)
        .set({ state: "failed", problem: HELD_BACK })
        .where(inArray(outbox.state, ["waiting", "held"]));
      return { heldBack: held.run().changes, requests: [...listRequests(db)] };
    });
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new DatabaseError(`Cannot restore ${backup}: ${message.replace(/\.$/, "")}.`, "Nothing was changed.", error);
  }
}

function compare(live: string, folder: string, backup: StoredRequest[]): Differences | null {
  const unmatched = new Map(backup.map((request) => [request.id, request]));
  const dropped: Differences["dropped"] = [];
  const changed: Differences["changed"] = [];
  try {
    withCopy(live, folder, (db) => {
      for (const present of listRequests(db)) {
        const backedUp = unmatched.get(present.id);
        unmatched.delete(present.id);
        if (!backedUp) dropped.push(present);
        else if (!isDeepStrictEqual(present, backedUp)) changed.push({ present, backedUp });
      }
    });
  } catch {
    // Data that is lost or damaged is the usual reason to restore.
    return null;
  }
  return { dropped, changed, broughtBack: [...unmatched.values()] };
}

function setAside(dataDir: string, now: Instant): string | null {
  const files = ["", "-wal", "-shm"].map((ending) => databaseFile(dataDir) + ending).filter(existsSync);
  if (files.length === 0) return null;
  const folder = mkdtempSync(join(dataDir, `${SET_ASIDE}${momentAt(now).date}-`));
  for (const file of files) renameSync(file, join(folder, basename(file)));
  return folder;
}

/**
 * The present data is touched only after the backup has proved sound and `approve` has returned
 * without throwing. Resolves to where that data now is, or to null if there was none.
 */
export async function restore(
  backup: string,
  dataDir: string,
  now: Instant,
  approve: (plan: RestorePlan) => Promise<void>,
): Promise<string | null> {
  const live = databaseFile(dataDir);
  const unlock = lockDataFolder(dataDir);
  let staging: string | undefined;
  try {
    if (hasDatabase(dataDir) && isInUse(live))
      throw new DatabaseError(`Another program has ${live} open.`, "Stop it first.");
    staging = mkdtempSync(join(dataDir, STAGING));
    const [staged, present] = [join(staging, "backup"), join(staging, "present")];
    const { requests, heldBack } = stage(backup, staged);
    const differences = compare(live, present, requests);
    rmSync(present, { recursive: true, force: true });
    await approve({ requests: requests.length, heldBack, differences });
    const replaced = setAside(dataDir, now);
    renameSync(databaseFile(staged), live);
    return replaced;
  } finally {
    if (staging) rmSync(staging, { recursive: true, force: true });
    unlock();
  }
}
