// Puts a checked backup in place. The database and the content cannot change in one step, so one rename
// commits the restore, and each step after it can be run again by the next command if this one is killed.
import { randomBytes } from "node:crypto";
import {
  cpSync,
  type Dirent,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { SAVING_FOLDER } from "~/content/folder/save-files";
import { type Instant, momentAt } from "~/domain/time";
import { SET_ASIDE, STAGING } from "./copies";
import { DatabaseError, databaseFile } from "./database";

const JOURNAL = "restore-under-way";

/** From the data folder, so that they hold if the clinic's folder is moved or copied. */
interface Places {
  setAside: string;
  content: string | null;
}

/** Other hidden entries, such as .git, are not content and stay where they are. */
export function replacedEntries(contentDir: string): Dirent[] {
  const entries = existsSync(contentDir) ? readdirSync(contentDir, { withFileTypes: true }) : [];
  return entries.filter(({ name }) => !name.startsWith(".") || name === SAVING_FOLDER);
}

function moveInto(folder: string, path: string): void {
  const to = join(folder, basename(path));
  mkdirSync(folder, { recursive: true });
  try {
    renameSync(path, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EXDEV") throw error;
    cpSync(path, to, { recursive: true });
    rmSync(path, { recursive: true });
  }
}

function replaceContent(journal: string, contentDir: string, setAside: string): void {
  const [waiting, incoming] = [join(journal, "content"), join(journal, "incoming")];
  if (existsSync(waiting)) {
    for (const { name } of replacedEntries(contentDir)) moveInto(join(setAside, "content"), join(contentDir, name));
    // From here on, whatever is in the content folder is the backup's.
    renameSync(waiting, incoming);
  }
  for (const name of readdirSync(incoming)) moveInto(contentDir, join(incoming, name));
}

function replaceDatabase(journal: string, dataDir: string, setAside: string): void {
  if (!existsSync(databaseFile(journal))) return;
  const files = ["", "-wal", "-shm"].map((ending) => databaseFile(dataDir) + ending);
  for (const file of files.filter(existsSync)) moveInto(setAside, file);
  renameSync(databaseFile(journal), databaseFile(dataDir));
}

export function hasUnfinishedRestore(dataDir: string): boolean {
  return existsSync(join(dataDir, JOURNAL));
}

/** `ready` holds clinic.db and, unless `contentDir` is null, content. Call with the data folder locked. */
export function commitRestore(ready: string, dataDir: string, contentDir: string | null, now: Instant): void {
  const places: Places = {
    setAside: `${SET_ASIDE}${momentAt(now).date}-${randomBytes(3).toString("hex")}`,
    content: contentDir && relative(dataDir, contentDir),
  };
  writeFileSync(join(ready, "places.json"), JSON.stringify(places), { flush: true });
  renameSync(ready, join(dataDir, JOURNAL));
}

/** Gives the folder that holds what was replaced, or null if nothing was. Call with the data folder locked. */
export function finishRestore(dataDir: string): string | null {
  if (!hasUnfinishedRestore(dataDir)) return null;
  const journal = join(dataDir, JOURNAL);
  try {
    const places: Places = JSON.parse(readFileSync(join(journal, "places.json"), "utf8"));
    const setAside = join(dataDir, places.setAside);
    mkdirSync(setAside, { recursive: true, mode: 0o700 });
    if (places.content) replaceContent(journal, resolve(dataDir, places.content), setAside);
    replaceDatabase(journal, dataDir, setAside);
    const isEmpty = readdirSync(setAside).length === 0;
    if (isEmpty) rmSync(setAside, { recursive: true });
    // A journal that was half removed could not be read.
    const spent = join(dataDir, STAGING + places.setAside);
    renameSync(journal, spent);
    rmSync(spent, { recursive: true });
    return isEmpty ? null : setAside;
  } catch (cause) {
    const fix = "Nothing is lost. Put that right and start the site, which finishes the restore.";
    throw new DatabaseError(`A restore into ${dataDir} stopped part way: ${(cause as Error).message}.`, fix, cause);
  }
}
