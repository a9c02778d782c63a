import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm, rmdir, writeFile } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { PlainError } from "~/config/plain-error";
import type { ExportFiles } from "./files.server";

/** Lists what an export wrote, which is all that the next one may replace or remove. */
const RECORD = ".dental-site-export";

async function writtenBefore(folder: string): Promise<Set<string>> {
  const entries = await readdir(folder);
  if (entries.length === 0) return new Set();
  if (!entries.includes(RECORD)) {
    throw new PlainError(`${folder} holds files that export did not write. Name a new or empty folder.`);
  }
  const paths = (await readFile(join(folder, RECORD), "utf8")).split(/\r?\n/).filter(Boolean);
  // From the root, ".." cannot lead out of the folder.
  return new Set(paths.map((path) => posix.resolve("/", path.replaceAll("\\", "/"))));
}

async function withParent(file: string): Promise<string> {
  await mkdir(dirname(file), { recursive: true });
  return file;
}

/** Makes every file before it replaces any, so a failure on the way leaves the last export whole. */
export async function writeExport(folder: string, files: ExportFiles): Promise<void> {
  await mkdir(folder, { recursive: true });
  const before = await writtenBefore(folder);
  const foreign = [...files.keys()].find((path) => !before.has(path) && existsSync(join(folder, path)));
  if (foreign)
    throw new PlainError(`${join(folder, foreign)} is in the way, and export did not write it. Move it first.`);

  const record = (paths: Iterable<string>): Promise<void> =>
    writeFile(join(folder, RECORD), `${[...paths].join("\n")}\n`);
  await record(new Set([...before, ...files.keys()]));
  const draft = await mkdtemp(join(folder, ".draft-"));
  try {
    for (const [path, make] of files) await writeFile(await withParent(join(draft, path)), await make());
    for (const path of files.keys()) await rename(join(draft, path), await withParent(join(folder, path)));
  } finally {
    await rm(draft, { recursive: true });
  }
  for (const file of [...before].filter((path) => !files.has(path)).map((path) => join(folder, path))) {
    await rm(file, { force: true });
    // Each succeeds only once that folder is empty.
    for (let parent = dirname(file); parent.length > folder.length; parent = dirname(parent))
      await rmdir(parent).catch(() => {});
  }
  await record(files.keys());
}
