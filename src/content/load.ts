import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { type Clock, momentAt } from "~/domain/time";
import { assemble } from "./assemble";
import { Cache } from "./cache";
import { causeOf, listFolder } from "./folder";
import { Album } from "./pictures/album";
import { brokenPhoto, convertPhoto } from "./pictures/photos";
import type { Photo } from "./pictures/stock";
import { type Problem, sortProblems } from "./problem";
import { Shelf } from "./shelf";
import type { Site } from "./site";
import { type Snapshot, takeSnapshot } from "./snapshot";

export interface LoadOptions {
  clock: Clock;
  /** Converted photos are kept in its "cache" folder, which is made only when there is something to keep. */
  dataDir: string;
  /** Hears a line of progress for each photo that is converted. */
  onProgress?(line: string): void;
}

export type Loaded = { site: Site } | { problems: Problem[] };

export async function loadSite(folder: string, options: LoadOptions): Promise<Loaded> {
  const listing = await listFolder(folder);
  return loadSnapshot(folder, await takeSnapshot(folder, listing.files, new Map()), listing.problems, options);
}

/** A photo that will not convert is marked as broken in the snapshot, and so reported wherever it is named. */
export async function loadSnapshot(
  folder: string,
  snapshot: Snapshot,
  found: Problem[],
  options: LoadOptions,
): Promise<Loaded> {
  const cache = new Cache(options.dataDir);
  const shelf = new Shelf(snapshot, [...found]);
  const album = new Album(snapshot, cache);
  const site = assemble(shelf, album, momentAt(options.clock()).date);
  if (!site) return { problems: sortProblems([...shelf.problems, ...shelf.notices]) };

  const photos = await unconverted(album.photos(), cache);
  let allWhole = true;
  for (const [index, photo] of photos.entries()) {
    const { file } = photo;
    options.onProgress?.(`Converting photo ${index + 1} of ${photos.length}: ${file}`);
    const sizes = await readFile(join(folder, file))
      .then((bytes) => convertPhoto(photo, bytes))
      .catch(() => null);
    if (!sizes) snapshot.set(file, { stamp: snapshot.get(file)?.stamp ?? "", picture: brokenPhoto(file) });
    allWhole &&= sizes !== null;
    try {
      for (const [name, bytes] of sizes ?? []) await cache.write(name, bytes);
    } catch (error) {
      const message = `This photo cannot be stored in ${cache.folder}${causeOf(error)}.`;
      return {
        problems: [{ file, line: 1, message, fix: "Make room or allow writing there, then save any content file." }],
      };
    }
  }
  return allWhole ? { site } : loadSnapshot(folder, snapshot, found, options);
}

async function unconverted(photos: Photo[], cache: Cache): Promise<Photo[]> {
  const cached = await cache.names();
  return photos.filter(({ sizes }) => sizes.some(({ path }) => !cached.has(basename(path))));
}
