import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { createPrivately, DatabaseError, isLocked, unwritable } from "./database";

export class FolderInUseError extends DatabaseError {}

/** A site whose database is down holds the lock briefly on each retry. This waits longer than that. */
const WAIT_MS = 500;

/** It stays after the server has stopped. */
export function lockFile(dataDir: string): string {
  return join(dataDir, "server.lock");
}

/**
 * Keeps every other server and restore out of the folder, until the function it gives is called.
 * Node has no file locks, so this borrows SQLite's, which the system frees however the process ends.
 */
export function lockDataFolder(dataDir: string, waitMs: number = WAIT_MS): () => void {
  const file = lockFile(dataDir);
  let client: Sqlite.Database | undefined;
  try {
    createPrivately(file);
    client = new Sqlite(file, { timeout: waitMs });
    // Never committed, so it needs no room on the disk. Without a write, a read-only file would pass unlocked.
    client.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE; PRAGMA user_version = 1");
    return () => client?.close();
  } catch (cause) {
    client?.close();
    if (!isLocked(cause)) throw unwritable(dataDir, cause);
    throw new FolderInUseError(`The site, or a restore, is already running on ${dataDir}.`, "Stop it first.");
  }
}
