// Saves several files as one. They are staged first, and the save counts from the moment that their list appears.
import { constants, existsSync } from "node:fs";
import { access, cp, mkdir, open, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import { writeWhole } from "~/content/cache";

export const SAVING_FOLDER = ".saving";
const LIST = "list.json";

/** By each file's name in the folder. Null deletes it. */
export type FileContents = Map<string, string | Buffer | null>;

function within(folder: string, file: string): string {
  const path = resolve(folder, file);
  if (!path.startsWith(resolve(folder) + sep)) throw new Error("A save cannot leave the content folder.");
  return path;
}

async function flush(folder: string): Promise<void> {
  // Windows cannot open a folder.
  const handle = await open(folder).catch(() => null);
  await handle?.sync().finally(() => handle.close());
}

/** Completes a save that was cut short. Anything that reads the folder calls this first. */
export async function finishSaving(folder: string): Promise<void> {
  const staging = join(folder, SAVING_FOLDER);
  const list = await readFile(join(staging, LIST), "utf8").catch(() => null);
  if (list === null) return;
  const files: [file: string, isDeleted: boolean][] = JSON.parse(list);
  for (const [index, [file, isDeleted]] of files.entries()) {
    const staged = join(staging, String(index));
    if (isDeleted) await rm(within(folder, file), { force: true });
    else
      await rename(staged, within(folder, file)).catch((error) => {
        // One that is no longer staged is already in place.
        if (existsSync(staged)) throw error;
      });
  }
  for (const changed of new Set(files.map(([file]) => dirname(within(folder, file))))) await flush(changed);
  await rm(staging, { recursive: true, force: true });
}

export async function saveFiles(folder: string, contents: FileContents): Promise<void> {
  const staging = join(folder, SAVING_FOLDER);
  await finishSaving(folder);
  await rm(staging, { recursive: true, force: true });
  await mkdir(staging);
  for (const [index, [file, content]] of [...contents].entries()) {
    await mkdir(dirname(within(folder, file)), { recursive: true });
    await access(dirname(within(folder, file)), constants.W_OK);
    if (content !== null) await writeFile(join(staging, String(index)), content, { flush: true });
  }
  await writeWhole(staging, LIST, JSON.stringify([...contents].map(([file, content]) => [file, content === null])));
  await flush(staging);
  await finishSaving(folder);
}

/** The copy appears whole or not at all. */
export async function copyFolder(from: string, to: string): Promise<void> {
  await rm(`${to}.part`, { recursive: true, force: true });
  await cp(from, `${to}.part`, { recursive: true });
  await rename(`${to}.part`, to);
}
