import { chmodSync, closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { readMigrationFiles } from "drizzle-orm/migrator";

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

/** Its message is written for whoever runs the site. */
export class DatabaseError extends Error {}

const MIGRATIONS: string = fileURLToPath(new URL("../../migrations", import.meta.url));
// SQLite waits on the event loop's thread, so longer waits are left to write().
const BUSY_TIMEOUT_MS = 10;

/** Such as a full disk, or a lock that another program holds. */
export function isStorageFault(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|BUSY|IOERR|READONLY)/.test(error.code);
}

export function isLocked(error: unknown): boolean {
  return String((error as { code?: string }).code).startsWith("SQLITE_BUSY");
}

export function databaseFile(dataDir: string): string {
  return join(dataDir, "clinic.db");
}

/** SQLite's user_version counts the migrations that have run. */
function migrate(client: Sqlite.Database): void {
  const migrations = readMigrationFiles({ migrationsFolder: MIGRATIONS });
  const version = (): number => Number(client.pragma("user_version", { simple: true }));
  if (version() > migrations.length) {
    throw new Error("it was written by a newer release of this site. Install that release, or restore a backup");
  }
  if (version() === migrations.length) return;
  // A migration that rebuilds a table would otherwise take the rows that refer to it along.
  client.pragma("foreign_keys = OFF");
  client
    .transaction(() => {
      for (const { sql } of migrations.slice(version())) client.exec(sql.join("\n"));
      client.pragma(`user_version = ${migrations.length}`);
    })
    .immediate();
  client.pragma("foreign_keys = ON");
}

function connect(file: string): Database {
  let client: Sqlite.Database | undefined;
  try {
    client = new Sqlite(file, { fileMustExist: true });
    client.pragma("journal_mode = WAL");
    client.pragma("synchronous = FULL");
    client.pragma("secure_delete = ON");
    migrate(client);
    client.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
    return drizzle({ client, casing: "snake_case" });
  } catch (cause) {
    client?.close();
    throw new DatabaseError(`Cannot open ${file}: ${(cause as Error).message}.`, { cause });
  }
}

/** Creates the folder and the database if need be, readable by their owner alone. */
export function openDatabase(dataDir: string): Database {
  const file = databaseFile(dataDir);
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    // SQLite gives its journal files the permissions of this one.
    if (!existsSync(file)) closeSync(openSync(file, "a", 0o600));
    chmodSync(file, 0o600);
  } catch (cause) {
    throw new DatabaseError(`Cannot keep data in ${dataDir}: ${(cause as Error).message}.`, { cause });
  }
  return connect(file);
}

/** Null when the folder holds no database. Never creates one. */
export function openExistingDatabase(dataDir: string): Database | null {
  const file = databaseFile(dataDir);
  return existsSync(file) ? connect(file) : null;
}

/** Call inside write(). Changes nothing, yet needs the lock and the disk as a real write does. */
export function touchDatabase({ $client: client }: Database): void {
  client.pragma(`user_version = ${client.pragma("user_version", { simple: true })}`);
}

export function closeDatabase(db: Database): void {
  db.$client.close();
}
