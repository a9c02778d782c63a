import { mkdir, open, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { IsoDate } from "~/domain/time";
import { type Database, DatabaseError } from "./database";

const DAILY_COPIES = 14;
const DAILY_NAME = /^daily-\d{4}-\d\d-\d\d\.db$/;
const PAGES_A_TURN = 200;
const EVERY_PAGE = 0x7fffffff;

export function backupFolder(dataDir: string): string {
  return join(dataDir, "backups");
}

/** The file appears only once it is whole and on disk. */
async function copy(db: Database, file: string, pagesAtOnce: number): Promise<void> {
  const partial = `${file}.partial`;
  try {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    await writeFile(partial, "", { mode: 0o600 });
    await db.$client.backup(partial, { progress: () => pagesAtOnce });
    const written = await open(partial, "r+");
    await written.sync().finally(() => written.close());
    await rename(partial, file);
  } catch (cause) {
    await rm(partial, { force: true }).catch(() => {});
    throw new DatabaseError(`Cannot write ${file}: ${(cause as Error).message}.`, { cause });
  }
}

/** From outside the server. It copies in one go, as each of the server's writes would restart a copy made in steps. */
export function backUp(db: Database, file: string): Promise<void> {
  return copy(db, file, EVERY_PAGE);
}

/** From inside the server, in steps that leave it free to answer. Does nothing if today's copy exists. */
export async function backUpDaily(db: Database, dataDir: string, today: IsoDate): Promise<void> {
  const folder = backupFolder(dataDir);
  const name = `daily-${today}.db`;
  const existing = (await readdir(folder).catch((): string[] => [])).filter((file) => DAILY_NAME.test(file));
  if (existing.includes(name)) return;
  await copy(db, join(folder, name), PAGES_A_TURN);
  for (const old of existing.sort().slice(0, 1 - DAILY_COPIES)) await rm(join(folder, old));
}
