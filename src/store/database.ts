import { chmodSync, closeSync, existsSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { bestCopy } from "./copies";
import { copyBeforeUpgrade, FORMAT_VERSION, migrate, versionOf } from "./migrate";

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

/** Throws to refuse a database, before anything is written to it. */
type Check = (client: Sqlite.Database) => void;

/** Deals with a database in an older format. */
type Convert = (client: Sqlite.Database, dataDir: string) => Sqlite.Database;

/** Its message and fix are written for whoever runs the site. */
export class DatabaseError extends Error {
  constructor(
    message: string,
    readonly fix: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }
}

// SQLite waits on the event loop's thread, so longer waits are left to write().
const BUSY_TIMEOUT_MS = 10;
const EMPTY_LOG_AGAIN_MS = 500;

const inodes = new WeakMap<Sqlite.Database, number>();

const codeOf = (error: unknown): string => String((error as { code?: string }).code);

/** Such as a full disk, or a lock that another program holds. */
export function isStorageFault(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|BUSY|IOERR|READONLY)/.test(error.code);
}

export function isLocked(error: unknown): boolean {
  return codeOf(error).startsWith("SQLITE_BUSY");
}

export function databaseFile(dataDir: string): string {
  return join(dataDir, "clinic.db");
}

export function unwritable(folder: string, cause: unknown): DatabaseError {
  const fix = "Make room on the disk, and check that the site's user may write there.";
  return new DatabaseError(`Cannot keep data in ${folder}: ${(cause as Error).message}.`, fix, cause);
}

function lost(dataDir: string, message: string, cause?: unknown): DatabaseError {
  const copy = bestCopy(dataDir);
  const quoted = copy && /[^\w/.-]/.test(copy) ? `"${copy}"` : copy;
  const fix = `To start afresh, move ${dataDir} away. To bring the data back, run: npx dental-site restore ${quoted ?? "FILE"}`;
  return new DatabaseError(message, fix, cause);
}

/** A folder with copies has had a database, so a new one would hide a loss. */
function refuseIfLost(dataDir: string): void {
  if (bestCopy(dataDir)) throw lost(dataDir, `${databaseFile(dataDir)} is missing or empty, though backups exist.`);
}

/** Reads every page, as a file that was cut short or written over can still open. */
export function checkPages(client: Sqlite.Database): void {
  if (client.pragma("quick_check(1)", { simple: true }) !== "ok")
    throw new Sqlite.SqliteError("it is damaged", "SQLITE_CORRUPT");
}

/** Copies of the database are opened through this, which migrates nothing. */
export function withConnection<T>(file: string, use: (client: Sqlite.Database) => T): T {
  const client = new Sqlite(file, { fileMustExist: true, timeout: 0 });
  try {
    return use(client);
  } finally {
    client.close();
  }
}

/** The present format, leaving the file as it is. For commands that only read, as an older release may still be serving it. */
function convertedInMemory(client: Sqlite.Database): Sqlite.Database {
  // These two bytes of the header say "write-ahead log", which a database in memory cannot have.
  const copy = new Sqlite(client.serialize().fill(1, 18, 20));
  client.close();
  migrate(copy);
  copy.pragma("query_only = ON");
  return copy;
}

/** Keeps a copy first. Refuses while an older release has it open, as that one would stop saving requests. */
function convertInPlace(client: Sqlite.Database, dataDir: string): Sqlite.Database {
  client.pragma("locking_mode = EXCLUSIVE");
  try {
    client.exec("BEGIN EXCLUSIVE; COMMIT");
  } catch (cause) {
    if (!isLocked(cause)) throw cause;
    const message = `${client.name} needs converting for this release, but another program has it open.`;
    throw new DatabaseError(message, "Restart the site, which converts it.");
  }
  if (versionOf(client) > 0) copyBeforeUpgrade(client, dataDir);
  migrate(client);
  // SQLite releases the exclusive lock at the next read.
  client.pragma("locking_mode = NORMAL");
  versionOf(client);
  return client;
}

function connect(dataDir: string, convert: Convert, check?: Check): Database {
  const file = databaseFile(dataDir);
  let client: Sqlite.Database | undefined;
  try {
    client = new Sqlite(file, { fileMustExist: true });
    inodes.set(client, statSync(file).ino);
    if (versionOf(client) === 0) refuseIfLost(dataDir);
    check?.(client);
    client.pragma("journal_mode = WAL");
    client.pragma("synchronous = FULL");
    client.pragma("secure_delete = ON");
    if (versionOf(client) > FORMAT_VERSION) {
      const message = `${file} was written by a newer release of this site.`;
      throw new DatabaseError(message, "Install that release, or restore a backup.");
    }
    if (versionOf(client) < FORMAT_VERSION) client = convert(client, dataDir);
    client.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
    return drizzle({ client, casing: "snake_case" });
  } catch (cause) {
    client?.close();
    if (cause instanceof DatabaseError) throw cause;
    if (!/^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(cause))) throw unwritable(dataDir, cause);
    throw lost(dataDir, `Cannot open ${file}: ${(cause as Error).message}.`, cause);
  }
}

/** Ask before opening it: SQLite deletes the write-ahead log of an empty file. */
export function hasDatabase(dataDir: string): boolean {
  return Boolean(statSync(databaseFile(dataDir), { throwIfNoEntry: false })?.size);
}

/** Creates the file and its folder if need be, readable by their owner alone. */
export function createPrivately(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // Opening and closing a file would drop this process's locks on it.
  if (!existsSync(file)) closeSync(openSync(file, "a", 0o600));
  chmodSync(file, 0o600);
}

/** Creates the database if the folder has never had one. */
export function openDatabase(dataDir: string, check?: Check): Database {
  if (!hasDatabase(dataDir)) refuseIfLost(dataDir);
  try {
    // SQLite gives its journal files the permissions of this one.
    createPrivately(databaseFile(dataDir));
  } catch (cause) {
    throw unwritable(dataDir, cause);
  }
  return connect(dataDir, convertInPlace, check);
}

/** Null when the folder has never had a database. Never creates one, and never converts the file. */
export function openExistingDatabase(
  dataDir: string,
  check?: Check,
  convert: Convert = convertedInMemory,
): Database | null {
  if (hasDatabase(dataDir)) return connect(dataDir, convert, check);
  refuseIfLost(dataDir);
  return null;
}

/** Holds nothing and refuses every write, so that the public pages can run without the real one. */
export function openPlaceholderDatabase(): Database {
  const client = new Sqlite(":memory:");
  migrate(client);
  client.pragma("query_only = ON");
  return drizzle({ client, casing: "snake_case" });
}

/** SQLite would go on committing to a file that has been deleted, and all of it would go with the process. */
export function checkStillOnDisk(client: Sqlite.Database): void {
  if (client.memory) return;
  const file = statSync(client.name, { throwIfNoEntry: false });
  if (!file?.size || file.ino !== inodes.get(client))
    throw new Sqlite.SqliteError("the database was removed, emptied or replaced", "SQLITE_READONLY_DBMOVED");
}

/** Rises with every row that this connection writes. */
export function changeCount(db: Database): number {
  return Number(db.$client.prepare("select total_changes()").pluck().get());
}

/** Call inside write(). Changes nothing, yet needs the lock and the disk as a real write does. */
export function touchDatabase({ $client: client }: Database): void {
  client.pragma(`user_version = ${versionOf(client)}`);
}

/**
 * Call after write(). Erased rows stay in the database's files until the write-ahead log is emptied.
 * Another program's reading holds that up, so it is tried until it is done.
 */
export function emptyLog(db: Database): void {
  if (!db.$client.open) return;
  try {
    checkStillOnDisk(db.$client);
    if (db.$client.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) === 0) return;
  } catch {
    // A full disk holds it up in the same way.
  }
  setTimeout(emptyLog, EMPTY_LOG_AGAIN_MS, db).unref();
}

export function closeDatabase(db: Database): void {
  db.$client.close();
}
