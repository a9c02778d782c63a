// The content's part of the daily backups. Each distinct file is stored once, under its SHA-256,
// and a manifest beside each day's database says which files that day had.
import { randomUUID } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import * as v from "valibot";
import { listBackups, pathsIn } from "./copies";
import { DatabaseError, unwritable } from "./database";
import { type ClinicFolders, type OpenFile, withOpenContent } from "./open-content";
import { checkRoom, writeNewFile } from "./write-file";

const MANIFEST_ENDING = /\.content\.json$/;
const FILES_AT_ONCE = 8;

const manifestSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ file: v.string(), stamp: v.string(), sha256: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/)) })),
);

type Manifest = v.InferOutput<typeof manifestSchema>;

export function manifestOf(database: string): string {
  return `${database.replace(/\.db$/, "")}.content.json`;
}

/** `backup` is a daily database or its manifest. */
export function storeBeside(backup: string): string {
  return join(dirname(backup), "content");
}

/** Null if it is damaged. */
export async function readManifest(file: string): Promise<Manifest | null> {
  const result = v.safeParse(manifestSchema, await readFile(file, "utf8"));
  return result.success ? result.output : null;
}

async function storeFile({ file, stamp, read }: OpenFile, store: string): Promise<Manifest[number]> {
  const partial = join(dirname(store), `${randomUUID()}.partial`);
  try {
    const sha256 = await writeNewFile(partial, read, 0o600);
    await rename(partial, join(store, sha256));
    return { file, stamp, sha256 };
  } finally {
    await rm(partial, { force: true });
  }
}

/** A file that has not been saved since the earlier manifest is not even read. */
async function storeFiles(files: OpenFile[], store: string, earlier: Manifest): Promise<Manifest> {
  await mkdir(store, { recursive: true, mode: 0o700 });
  const known = new Map(earlier.map((entry) => [entry.file, entry]));
  const manifest: Manifest = [];
  const unstored: OpenFile[] = [];
  for (const one of files) {
    const before = known.get(one.file);
    const stored = before?.stamp === one.stamp && statSync(join(store, before.sha256), { throwIfNoEntry: false });
    if (before && stored && stored.size === one.size) manifest.push(before);
    else unstored.push(one);
  }
  const bytes = unstored.reduce((sum, { size }) => sum + size, 0);
  checkRoom(store, bytes);
  for (let from = 0; from < unstored.length; from += FILES_AT_ONCE) {
    const storing = unstored.slice(from, from + FILES_AT_ONCE).map((one) => storeFile(one, store));
    manifest.push(...(await Promise.all(storing)));
  }
  return manifest;
}

/** Adds the content to a daily database that lacks it. The manifest appears only once all its files are on disk. */
export async function backUpContent(folders: ClinicFolders, database: string): Promise<void> {
  const file = manifestOf(database);
  if (existsSync(file)) return;
  try {
    const [latest] = listBackups(folders.dataDir, MANIFEST_ENDING);
    const earlier = (latest && (await readManifest(latest))) || [];
    await withOpenContent(folders, async (files) => {
      if (files.length === 0) return;
      const manifest = await storeFiles(files, storeBeside(file), earlier);
      await writeFile(`${file}.partial`, JSON.stringify(manifest), { mode: 0o600, flush: true });
      await rename(`${file}.partial`, file);
    });
  } catch (cause) {
    throw cause instanceof DatabaseError ? cause : unwritable(dirname(file), cause);
  }
}

/** Removes the manifests whose database has expired, then the files that no other names. */
export async function removeExpiredContent(dataDir: string, newest: string): Promise<void> {
  const needed = new Set<string>();
  for (const manifest of listBackups(dataDir, MANIFEST_ENDING)) {
    if (!existsSync(manifest.replace(MANIFEST_ENDING, ".db"))) await rm(manifest);
    else for (const { sha256 } of (await readManifest(manifest)) ?? []) needed.add(sha256);
  }
  for (const stored of pathsIn(storeBeside(newest), /^[\da-f]{64}$/))
    if (!needed.has(basename(stored))) await rm(stored);
}
