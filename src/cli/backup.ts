import { existsSync, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { PlainError } from "~/config/plain-error";
import type { Settings } from "~/config/settings";
import { archiveName, withArchive } from "~/store/archive";
import { backUp } from "~/store/backup";
import { backupFolder } from "~/store/copies";
import { closeDatabase, type Database, openExistingDatabase, unwritable } from "~/store/database";
import { checkRoom, writeNewFile } from "~/store/write-file";

const DATABASE_NAME = /\.(db|sqlite3?)$/i;

/** The file appears only once it is whole and on disk. Resolves to the number of content files in it. */
function writeArchive(db: Database, settings: Settings, file: string): Promise<number> {
  const partial = `${file}.partial`;
  const source = { settings, scratchFolder: dirname(file), copyDatabase: (copy: string) => backUp(db, copy) };
  return withArchive(source, async ({ bytes, stream, contentFiles }) => {
    try {
      await rm(partial, { force: true });
      checkRoom(dirname(file), bytes);
      await writeNewFile(partial, () => stream, 0o600);
      await rename(partial, file);
      return contentFiles;
    } catch (cause) {
      await rm(partial, { force: true });
      throw unwritable(file, cause);
    }
  });
}

/** Resolves to a sentence about what the file holds. */
async function write(db: Database, settings: Settings, file: string): Promise<string> {
  if (DATABASE_NAME.test(file)) {
    await backUp(db, file);
    return "It holds the database alone. For the content and photos too, give a name that ends in .zip.";
  }
  const count = await writeArchive(db, settings, file);
  const content =
    count > 0 ? `and ${count} files of content and photos` : `but no content, as ${settings.ownContentDir} has none`;
  return `This zip file holds the database ${content}. It does not hold .env.`;
}

export async function makeBackup(settings: Settings, to: string | undefined): Promise<void> {
  const { dataDir } = settings;
  // In the format that it has, so that the release which wrote it can restore the copy.
  const db = openExistingDatabase(dataDir, undefined, (client) => client);
  if (!db) throw new PlainError(`There is no database in ${dataDir} to back up.`);
  const isFolder = to === undefined || /[/\\]$/.test(to) || statSync(to, { throwIfNoEntry: false })?.isDirectory();
  const file = resolve(isFolder ? join(to ?? backupFolder(dataDir), archiveName(Date.now())) : to);
  if (existsSync(file)) throw new PlainError(`${file} already exists. Choose another name.`);
  const holds = await write(db, settings, file);
  closeDatabase(db);
  console.log(`Backed up to ${file}\n${holds}\nKeep it private: it has patients' details and any saved mail password.`);
}
