// The backups that lie in the data folder, and how long they stay.
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import Sqlite from "better-sqlite3";
import { addDays, type IsoDate, momentAt } from "~/domain/time";

/** The privacy page promises this. */
export const DAYS_KEPT = 14;
export const SET_ASIDE = "before-restore-";
export const STAGING = "restoring-";
export const ARCHIVE_PREFIX = "clinic-backup-";
const ARCHIVE_NAME = new RegExp(`^${ARCHIVE_PREFIX}.*\\.zip$`);

export function backupFolder(dataDir: string): string {
  return join(dataDir, "backups");
}

export function pathsIn(folder: string, name: RegExp): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder).flatMap((one) => (name.test(one) ? join(folder, one) : []));
}

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** The date in its name, which outlasts a move to another machine, or else the day it was written. */
export function dateOf(copy: string): IsoDate {
  return /\d{4}-\d\d-\d\d/.exec(basename(copy))?.[0] ?? momentAt(changedAt(copy)).date;
}

/** Newest first. */
export function listBackups(dataDir: string, ...names: RegExp[]): string[] {
  return names
    .flatMap((name) => pathsIn(backupFolder(dataDir), name))
    .sort((a, b) => dateOf(b).localeCompare(dateOf(a)) || changedAt(b) - changedAt(a));
}

function setAsideFolders(dataDir: string): string[] {
  return pathsIn(dataDir, new RegExp(`^${SET_ASIDE}`));
}

/** Whether it ever held a request, even one since erased. Null if it cannot be read. */
function hasHeldRequests(file: string): boolean | null {
  let client: Sqlite.Database | undefined;
  try {
    client = new Sqlite(file, { fileMustExist: true });
    return client.prepare("SELECT 1 FROM sqlite_sequence WHERE name = 'requests' AND seq > 0").get() !== undefined;
  } catch {
    return null;
  } finally {
    client?.close();
  }
}

/** The copy to restore from. An archive is taken to hold requests, unopened. Null only if the folder has none. */
export function bestCopy(dataDir: string): string | null {
  const backups = listBackups(dataDir, /\.db$/, ARCHIVE_NAME);
  const setAside = setAsideFolders(dataDir)
    .map((folder) => join(folder, "clinic.db"))
    .filter(existsSync);
  return (
    backups.find((copy) => copy.endsWith(".zip") || hasHeldRequests(copy)) ??
    backups[0] ??
    setAside.sort().at(-1) ??
    null
  );
}

/** Call once `newest` is safely written. One that has never held a request replaces only others like it. */
export function removeExpired(dataDir: string, newest: string): void {
  const lastExpired = addDays(dateOf(newest), -DAYS_KEPT);
  const replacesAny = hasHeldRequests(newest);
  for (const copy of [...listBackups(dataDir, /\.db\b/, ARCHIVE_NAME), ...setAsideFolders(dataDir)]) {
    if (dateOf(copy) <= lastExpired && (replacesAny || hasHeldRequests(copy) === false))
      rmSync(copy, { recursive: true, force: true });
  }
}

/** What a backup or restore leaves when it is killed. Call with the data folder locked. */
export function removeUnfinished(dataDir: string): void {
  for (const path of [...listBackups(dataDir, /\.partial\b/), ...pathsIn(dataDir, new RegExp(`^${STAGING}`))])
    rmSync(path, { recursive: true, force: true });
}
