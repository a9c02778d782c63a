import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { IsoDate } from "~/domain/time";
import { backupFolder, dateOf, listBackups, removeExpired } from "./copies";
import { checkPages, type Database, unwritable, withConnection } from "./database";

const DAILY_NAME = /^daily-\d{4}-\d\d-\d\d\.db$/;
const PAGES_A_TURN = 200;
const EVERY_PAGE = 0x7fffffff;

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

/** From inside the server, in steps that leave it free to answer. Old copies go only once today's exists. */
export async function backUpDaily(db: Database, dataDir: string, today: IsoDate): Promise<void> {
  const file = join(backupFolder(dataDir), `daily-${today}.db`);
  if (!listBackups(dataDir).includes(file)) await copy(db, file, PAGES_A_TURN);
  removeExpired(dataDir, file);
}

export function lastDailyBackup(dataDir: string): IsoDate | null {
  return listBackups(dataDir, DAILY_NAME).map(dateOf)[0] ?? null;
}
