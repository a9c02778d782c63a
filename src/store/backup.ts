import { existsSync, statSync } from "node:fs";
import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { HOUR, type Instant, type IsoDate, momentAt } from "~/domain/time";
import { backupFolder, dateOf, listBackups, removeExpired } from "./copies";
import { manifestOf } from "./daily-content";
import { checkPages, type Database, unwritable, withConnection } from "./database";

const DAILY_NAME = /^daily-\d{4}-\d\d-\d\d\.db$/;
const PAGES_A_TURN = 200;
const EVERY_PAGE = 0x7fffffff;
export const OVERDUE_AFTER: number = HOUR;

/** The file appears only once it has proved whole and is on disk. */
async function copy(db: Database, file: string, pagesAtOnce: number): Promise<void> {
  const partial = `${file}.partial`;
  try {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    await writeFile(partial, "", { mode: 0o600 });
    await db.$client.backup(partial, { progress: () => pagesAtOnce });
    withConnection(partial, checkPages);
    const written = await open(partial, "r+");
    await written.sync().finally(() => written.close());
    await rename(partial, file);
  } catch (cause) {
    await rm(partial, { force: true }).catch(() => {});
    throw unwritable(file, cause);
  }
}

/** From outside the server. It copies in one go, as each of the server's writes would restart a copy made in steps. */
export function backUp(db: Database, file: string): Promise<void> {
  return copy(db, file, EVERY_PAGE);
}

/** From inside the server, in steps that leave it free to answer. */
export function backUpInSteps(db: Database, file: string): Promise<void> {
  return copy(db, file, PAGES_A_TURN);
}

/** Resolves to the day's copy of the database. Old copies go only once it exists. */
export async function backUpDaily(db: Database, dataDir: string, today: IsoDate): Promise<string> {
  const file = join(backupFolder(dataDir), `daily-${today}.db`);
  if (!existsSync(file)) await backUpInSteps(db, file);
  removeExpired(dataDir, file);
  return file;
}

export interface DailyBackup {
  date: IsoDate;
  /** Null if the file has since been copied or touched. */
  madeAt: Instant | null;
  hasContent: boolean;
}

export function lastDailyBackup(dataDir: string): DailyBackup | null {
  const [file] = listBackups(dataDir, DAILY_NAME);
  if (!file) return null;
  const [date, { mtimeMs }] = [dateOf(file), statSync(file)];
  return { date, madeAt: momentAt(mtimeMs).date === date ? mtimeMs : null, hasContent: existsSync(manifestOf(file)) };
}

export function isOverdue(last: DailyBackup | null, now: Instant): boolean {
  return !last || last.date < momentAt(now - OVERDUE_AFTER).date;
}
