import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { inspectDrawing } from "~/content/pictures/drawings";
import type { InspectedImage } from "~/content/pictures/image-asset";
import { inspectPhoto, MOST_PHOTO_MEGABYTES } from "~/content/pictures/photos";
import type { Problem } from "~/content/problem";
import type { FileChange } from "~/domain/file-change";
import { byListingOrder, type Listed, readText, unreadable } from "./listing";
import { keyOf, TEXT_FILE } from "./names";

const FILES_AT_ONCE = 8;

export type FileState = { stamp: string } & (
  | { text: string | Problem }
  | { picture: InspectedImage }
  | { other: true }
);

/** What was in each file of the folder at one moment. It is plain data, so that it can be saved. */
export type Snapshot = Map<string, FileState>;

/** Reads only the files that have changed since the earlier snapshot. */
export async function takeSnapshot(folder: string, listing: Listed[], earlier: Snapshot): Promise<Snapshot> {
  const snapshot: Snapshot = new Map();
  for (let from = 0; from < listing.length; from += FILES_AT_ONCE) {
    const reading = listing.slice(from, from + FILES_AT_ONCE).map(async (listed): Promise<[string, FileState]> => {
      const before = earlier.get(listed.file);
      return [listed.file, before?.stamp === listed.stamp ? before : await look(folder, listed)];
    });
    for (const [file, state] of await Promise.all(reading)) snapshot.set(file, state);
  }
  return snapshot;
}

async function look(folder: string, listed: Listed): Promise<FileState> {
  const { file, stamp } = listed;
  if (keyOf(file).startsWith("pictures/")) return { stamp, picture: await inspect(folder, listed) };
  return TEXT_FILE.test(file) ? { stamp, text: await readText(folder, listed) } : { stamp, other: true };
}

async function inspect(folder: string, listed: Listed): Promise<InspectedImage> {
  const { file, size } = listed;
  const about = ({ message, fix }: Problem): InspectedImage => ({ message: message.replace("This file", file), fix });
  if (/\.svg$/i.test(file)) {
    const svg = await readText(folder, listed);
    return typeof svg === "string" ? inspectDrawing(file, svg) : about(svg);
  }
  if (size > MOST_PHOTO_MEGABYTES * 2 ** 20)
    return { message: `${file} is over ${MOST_PHOTO_MEGABYTES} MB.`, fix: "Use a smaller copy of it." };
  return readFile(join(folder, file)).then(
    (bytes) => inspectPhoto(file, bytes),
    (error) => about(unreadable(file, error)),
  );
}

/** Null if there is no such text file, or it cannot be read. */
export function textIn(snapshot: Snapshot, file: string): string | null {
  const state = snapshot.get(file);
  return state && "text" in state && typeof state.text === "string" ? state.text : null;
}

/** The folder as it would be with these texts. Null deletes a file. */
export function withTexts(snapshot: Snapshot, texts: Iterable<[string, string | null]>): Snapshot {
  const changed = new Map(snapshot);
  for (const [file, text] of texts) {
    if (text === null) changed.delete(file);
    else changed.set(file, { stamp: "unsaved", text });
  }
  return new Map([...changed].sort(([one], [other]) => byListingOrder(one, other)));
}

export function textChanges(before: Snapshot, after: Snapshot): FileChange[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((file) => ({ file, before: textIn(before, file), after: textIn(after, file) }))
    .filter((change) => change.before !== change.after);
}

/** Whether the same files hold the same, saved or not. */
export function holdTheSame(one: Snapshot, other: Snapshot): boolean {
  const isSame = (file: string): boolean =>
    one.get(file) === other.get(file) || (textIn(one, file) !== null && textIn(one, file) === textIn(other, file));
  return one.size === other.size && [...one.keys()].every(isSame);
}
