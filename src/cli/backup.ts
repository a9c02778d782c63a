import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { PlainError } from "~/config/plain-error";
import type { Settings } from "~/config/settings";
import { instantAt, momentAt } from "~/domain/time";
import { backUp } from "~/store/backup";
import { backupFolder } from "~/store/copies";
import { closeDatabase, openExistingDatabase } from "~/store/database";

function datedName(now: number): string {
  const { date } = momentAt(now);
  const timeOfDay = new Date(now - instantAt(date)).toISOString().slice(11, 19);
  return `backup-${date}-${timeOfDay.replaceAll(":", "")}.db`;
}

export async function makeBackup({ dataDir }: Settings, to: string | undefined): Promise<void> {
  // In the format that it has, so that the release which wrote it can restore the copy.
  const db = openExistingDatabase(dataDir, undefined, (client) => client);
  if (!db) throw new PlainError(`There is no database in ${dataDir} to back up.`);
  const isFolder = to === undefined || /[/\\]$/.test(to) || statSync(to, { throwIfNoEntry: false })?.isDirectory();
  const file = resolve(isFolder ? join(to ?? backupFolder(dataDir), datedName(Date.now())) : to);
  if (existsSync(file)) throw new PlainError(`${file} already exists. Choose another name.`);
  await backUp(db, file);
  closeDatabase(db);
  console.log(`Backed up to ${file}`);
}
