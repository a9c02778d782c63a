// The clinic's content as it stood at one moment, for a backup to read.
import { existsSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { join, sep } from "node:path";
import type { Readable } from "node:stream";
import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Settings } from "~/config/settings";
import { causeOf, type Listed, listFolder } from "~/content/folder/listing";
import { DatabaseError } from "./database";

export type ClinicFolders = Pick<Settings, "dataDir" | "ownContentDir">;

export interface OpenFile extends Listed {
  /** Call once. */
  read(): Readable;
}

const TRIES = 5;
const SETTLE_MS = 200;

export function isWithin(folder: string, path: string): boolean {
  return (path + sep).startsWith(join(folder, sep));
}

/** The message names no folder, as /healthz shows it to anyone. */
function unreadable(folder: string, file: string, cause?: unknown): DatabaseError {
  const fix = `Check that ${join(folder, file)} exists and that the site's user may read it, or remove it.`;
  return new DatabaseError(`The content's "${file}" cannot be read${causeOf(cause)}.`, fix, cause);
}

async function openAll(folder: string, files: Listed[], handles: FileHandle[]): Promise<OpenFile[]> {
  const opened: OpenFile[] = [];
  for (const listed of files) {
    const handle = await open(join(folder, listed.file)).catch((cause) => {
      throw unreadable(folder, listed.file, cause);
    });
    handles.push(handle);
    opened.push({ ...listed, read: () => handle.createReadStream() });
  }
  return opened;
}

/**
 * Every file is opened first, so a save or a removal during a slow download changes nothing in it.
 * There are no files while the bundled sample stands in.
 */
export async function withOpenContent<T>(
  { dataDir, ownContentDir: folder }: ClinicFolders,
  use: (files: OpenFile[]) => Promise<T>,
): Promise<T> {
  if (!existsSync(folder)) return use([]);
  const holdsData = isWithin(folder, dataDir);
  async function list(): Promise<Listed[]> {
    const { files, problems } = await listFolder(folder);
    if (problems[0]) throw unreadable(folder, problems[0].file);
    return files.filter(({ file }) => !(holdsData && isWithin(dataDir, join(folder, file))));
  }
  async function snapshot(handles: FileHandle[]): Promise<OpenFile[]> {
    const listed = await list();
    const files = await openAll(folder, listed, handles);
    if (isDeepStrictEqual(await list(), listed)) return files;
    throw new DatabaseError("The content keeps changing.", "Try again once it has all been saved.");
  }

  for (let tried = 1; ; tried++) {
    const handles: FileHandle[] = [];
    try {
      const files = await snapshot(handles).catch((error) => {
        if (tried === TRIES) throw error;
      });
      if (files) return await use(files);
    } finally {
      await Promise.all(handles.map((handle) => handle.close()));
    }
    await pause(SETTLE_MS);
  }
}
