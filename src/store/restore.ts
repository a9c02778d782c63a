import { chmodSync, copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { eq, inArray } from "drizzle-orm";
import type { StoredRequest } from "~/domain/stored-request";
import type { Instant } from "~/domain/time";
import { STAGING } from "./copies";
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
import { commitRestore, finishRestore } from "./finish-restore";
import { lockDataFolder } from "./lock";
import { HELD_BACK } from "./outbox";
import { listRequests } from "./requests";
import { type ContentPlan, planContent } from "./restore-content";
import { calendarLinks, devices, outbox, signIns } from "./schema";
import { unpack } from "./unpack";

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
  content: ContentPlan;
  /** SITE_URL when the backup was made, if it says. */
  siteUrl: string | null;
}

type Staged = Omit<RestorePlan, "requests" | "differences"> & { requests: StoredRequest[] };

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
  mkdirSync(folder, { mode: 0o700 });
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

function stageDatabase(backup: string, folder: string): Pick<Staged, "requests" | "heldBack"> {
  return withCopy(backup, folder, (db) => {
    // Someone who has since signed out, or been removed, must not find themselves signed in.
    db.delete(signIns).run();
    // Nor may a calendar link or a device's alerts that have since been ended work again.
    db.delete(calendarLinks).run();
    db.delete(devices).run();
    db.delete(outbox).where(eq(outbox.channel, "push")).run();
    const held = db
      .update(outbox)
      .set({ state: "failed", problem: HELD_BACK })
      .where(inArray(outbox.state, ["waiting", "held"]));
    return { heldBack: held.run().changes, requests: [...listRequests(db)] };
  });
}

/** Leaves in `ready` what is to be put in place. */
async function stage(backup: string, ready: string, dataDir: string, contentDir: string | null): Promise<Staged> {
  const unpacked = `${ready}-unpacked`;
  try {
    mkdirSync(unpacked);
    const { database, content: files, siteUrl } = await unpack(backup, unpacked, contentDir !== null);
    const staged = stageDatabase(database, ready);
    const content = await planContent(files, contentDir, dataDir);
    if (content.kind === "replace") renameSync(join(unpacked, "content"), join(ready, "content"));
    return { ...staged, content, siteUrl };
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

/**
 * The present data and content are touched only after the whole backup has proved sound and `approve` has
 * returned without throwing. Resolves to where they now are, or to null if there were none.
 * Without `contentDir`, the content is left alone.
 */
export async function restore(
  backup: string,
  dataDir: string,
  now: Instant,
  approve: (plan: RestorePlan) => Promise<void>,
  contentDir: string | null = null,
): Promise<string | null> {
  const live = databaseFile(dataDir);
  const unlock = lockDataFolder(dataDir);
  let staging: string | undefined;
  try {
    if (hasDatabase(dataDir) && isInUse(live))
      throw new DatabaseError(`Another program has ${live} open.`, "Stop it first.");
    staging = mkdtempSync(join(dataDir, STAGING));
    const [ready, present] = [join(staging, "ready"), join(staging, "present")];
    const { requests, ...plan } = await stage(backup, ready, dataDir, contentDir);
    const differences = compare(live, present, requests);
    rmSync(present, { recursive: true, force: true });
    await approve({ ...plan, requests: requests.length, differences });
    commitRestore(ready, dataDir, plan.content.kind === "replace" ? contentDir : null, now);
    return finishRestore(dataDir);
  } finally {
    if (staging) rmSync(staging, { recursive: true, force: true });
    unlock();
  }
}
