import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Problem } from "~/content/problem";

export const MOST_TEXT_BYTES = 1_000_000;
const DEEPEST_FOLDER = 8;
// What systems and editors leave beside a person's files.
const STRAY =
  /^[.~#]|~$|\.(bak|tmp|swp|orig|crdownload|part)$|^(thumbs\.db|desktop\.ini|__MACOSX|@eaDir)$|:Zone\.Identifier$/i;

export interface Listed {
  /** From the content folder, with forward slashes. */
  file: string;
  size: number;
  /** Changes whenever the file is saved or replaced. */
  stamp: string;
}

export interface Listing {
  files: Listed[];
  problems: Problem[];
}

export function causeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? ` (${error.code})` : "";
}

export function unreadable(file: string, error: unknown): Problem {
  const fix = "Check that it exists and that the site's user may read it.";
  return { file, line: 1, message: `This file cannot be read${causeOf(error)}.`, fix };
}

export function tooLarge(file: string): Problem {
  return { file, line: 1, message: "This file is over 1 MB.", fix: "Make it smaller." };
}

export async function listFolder(folder: string, within: string[] = []): Promise<Listing> {
  try {
    const path = join(folder, ...within);
    const file = within.join("/");
    const stats = await stat(path);
    if (within.length > 0 && (!stats.isDirectory() || within.length === DEEPEST_FOLDER)) {
      const stamp = `${stats.size}-${stats.mtimeMs}-${stats.ctimeMs}`;
      return { files: stats.isFile() ? [{ file, size: stats.size, stamp }] : [], problems: [] };
    }
    const names = (await readdir(path)).filter((name) => !STRAY.test(name)).sort();
    const inner = await Promise.all(names.map((name) => listFolder(folder, [...within, name])));
    return { files: inner.flatMap(({ files }) => files), problems: inner.flatMap(({ problems }) => problems) };
  } catch (error) {
    return { files: [], problems: [unreadable(within.join("/") || ".", error)] };
  }
}

/** The order of `listFolder`: by name, one folder at a time. */
export function byListingOrder(one: string, other: string): number {
  return one.replaceAll("/", "\0") < other.replaceAll("/", "\0") ? -1 : 1;
}

/** Looks again at just these files. */
export async function listAgain(folder: string, earlier: Listing, names: string[]): Promise<Listing> {
  const found = await Promise.all(names.map((name) => listFolder(folder, name.split("/"))));
  const files = [...earlier.files.filter(({ file }) => !names.includes(file)), ...found.flatMap(({ files }) => files)];
  return { ...earlier, files: files.sort((a, b) => byListingOrder(a.file, b.file)) };
}

export async function readText(folder: string, { file, size }: Listed): Promise<string | Problem> {
  if (size > MOST_TEXT_BYTES) return tooLarge(file);
  try {
    const text = new TextDecoder().decode(await readFile(join(folder, file)));
    const garbled = text.split("\n").findIndex((line) => line.includes("\uFFFD") || line.includes("\0"));
    if (garbled < 0) return text;
    const fix = 'Save it again as plain text, choosing the encoding "UTF-8".';
    return { file, line: garbled + 1, message: "This file is not saved as UTF-8 text.", fix };
  } catch (error) {
    return unreadable(file, error);
  }
}
