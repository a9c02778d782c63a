// The last good content, kept across restarts. It is not in the cache, as it cannot be made again.
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { writeWhole } from "./cache";
import { keyOf } from "./folder/names";
import type { Snapshot } from "./folder/snapshot";

const FILE = "last-good-content.json";

/** The name, phone and e-mail lines of clinic.yaml, which can be found even when the file cannot be parsed. */
function identityOf(snapshot: Snapshot): string[] {
  const [, state] = [...snapshot].find(([file]) => keyOf(file) === "clinic") ?? [];
  const text = state && "text" in state && typeof state.text === "string" ? state.text : "";
  return [...new Set(text.match(/^(name|phone|email):.*\S/gim))];
}

/** Empty unless the copy is of the same clinic as the present content. */
export async function readSavedCopy(dataDir: string, folder: string, present: Snapshot): Promise<Snapshot> {
  try {
    const saved = JSON.parse(await readFile(join(dataDir, FILE), "utf8"));
    const copy: Snapshot = new Map(saved.files);
    const [before, now] = [identityOf(copy), identityOf(present)];
    // A mistake may have changed one of the three lines. With none to compare, only the folder's path can tell.
    const isSameClinic =
      now.length > 0 ? now.filter((line) => before.includes(line)).length >= 2 : saved.folder === resolve(folder);
    return isSameClinic ? copy : new Map();
  } catch {
    return new Map();
  }
}

export function writeSavedCopy(dataDir: string, folder: string, copy: Snapshot): Promise<void> {
  return writeWhole(dataDir, FILE, JSON.stringify({ folder: resolve(folder), files: [...copy] }));
}
