import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type Sqlite from "better-sqlite3";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { momentAt } from "~/domain/time";
import { backupFolder } from "./copies";
import { searchText } from "./search";

const MIGRATIONS = readMigrationFiles({
  migrationsFolder: fileURLToPath(new URL("../../migrations", import.meta.url)),
});

/** SQLite's user_version counts the migrations that have run. */
export const FORMAT_VERSION: number = MIGRATIONS.length;

export function versionOf(client: Sqlite.Database): number {
  return Number(client.pragma("user_version", { simple: true }));
}

/** In one transaction, so that a kill leaves the older format whole. */
export function migrate(client: Sqlite.Database): void {
  client.function("search_text", (request) => searchText(JSON.parse(request)));
  // A migration that rebuilds a table would otherwise take the rows that refer to it along.
  client.pragma("foreign_keys = OFF");
  client
    .transaction(() => {
      for (const { sql } of MIGRATIONS.slice(versionOf(client))) client.exec(sql.join("\n"));
      client.pragma(`user_version = ${FORMAT_VERSION}`);
    })
    .immediate();
  client.pragma("foreign_keys = ON");
}

/** The copy appears only once it is whole and on disk. The older release can restore it. */
export function copyBeforeUpgrade(client: Sqlite.Database, dataDir: string): void {
  const file = join(backupFolder(dataDir), `before-upgrade-${momentAt(Date.now()).date}.db`);
  const partial = `${file}.partial`;
  mkdirSync(backupFolder(dataDir), { recursive: true, mode: 0o700 });
  const handle = openSync(partial, "w", 0o600);
  try {
    client.prepare("VACUUM INTO ?").run(partial);
    fsyncSync(handle);
    renameSync(partial, file);
  } finally {
    closeSync(handle);
    rmSync(partial, { force: true });
  }
}
