import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Problem } from "./problem";

const MOST_TEXT_BYTES = 1_000_000;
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

export function unreadable(file: string, error: unknown): Problem {
  const cause = error instanceof Error && "code" in error ? ` (${error.code})` : "";
  const fix = "Check that it exists and that the site's user may read it.";
  return { file, line: 1, message: `This cannot be read${cause}.`, fix };
}

export async function listFolder(folder: string, problems: Problem[], within: string[] = []): Promise<Listed[]> {
  const report = (path: string[], error: unknown): [] => {
    problems.push(unreadable(path.join("/") || folder, error));
    return [];
  };
  const names = await readdir(join(folder, ...within)).catch((error) => report(within, error));
  const listed = names
    .filter((name) => !STRAY.test(name))
    .sort()
    .map(async (name): Promise<Listed[]> => {
      const path = [...within, name];
      try {
        const stats = await stat(join(folder, ...path));
        if (stats.isDirectory() && path.length < DEEPEST_FOLDER) return await listFolder(folder, problems, path);
        const stamp = `${stats.size}-${stats.mtimeMs}-${stats.ctimeMs}`;
        return stats.isFile() ? [{ file: path.join("/"), size: stats.size, stamp }] : [];
      } catch (error) {
        return report(path, error);
      }
    });
  return (await Promise.all(listed)).flat();
}

export async function readText(folder: string, { file, size }: Listed): Promise<string | Problem> {
  if (size > MOST_TEXT_BYTES)
    return { file, line: 1, message: "This file is over 1 MB.", fix: "Shorten it. Pictures go under pictures/." };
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
