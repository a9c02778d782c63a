import { type Clock, type IsoDate, momentAt } from "~/domain/time";
import { Cache } from "./cache";
import { assemble } from "./editions/assemble";
import { listFolder } from "./folder/listing";
import { Shelf } from "./folder/shelf";
import { type Snapshot, takeSnapshot } from "./folder/snapshot";
import { Album } from "./pictures/album";
import { Darkroom } from "./pictures/darkroom";
import type { Photo } from "./pictures/stock";
import { type Problem, sortProblems } from "./problem";
import type { Site } from "./site";

export interface LoadOptions {
  clock: Clock;
  /** Converted photos are kept in its "cache" folder, which is made only when there is something to keep. */
  dataDir: string;
  /** Hears a line of progress for each photo that is converted. */
  onProgress?(line: string): void;
}

export type Loaded = { site: Site } | { problems: Problem[] };

/** Converts every photo in use, whatever else is wrong: only converting one shows that it is whole. */
export async function loadSite(folder: string, { clock, dataDir, onProgress }: LoadOptions): Promise<Loaded> {
  const listing = await listFolder(folder);
  const snapshot = await takeSnapshot(folder, listing.files, new Map());
  const darkroom = new Darkroom(folder, new Cache(dataDir), onProgress);
  const load = (): Reading => readSnapshot(snapshot, listing.problems, darkroom, momentAt(clock()).date);
  const { loaded, photos } = load();
  return (await darkroom.convertAll(photos)) ? loaded : load().loaded;
}

export interface Reading {
  loaded: Loaded;
  /** Those that the content names, converted or not. */
  photos: Photo[];
}

/** Waits for no photo. One that the darkroom has found damaged is reported wherever it is named. */
export function readSnapshot(snapshot: Snapshot, found: Problem[], darkroom: Darkroom, today: IsoDate): Reading {
  const shelf = new Shelf(snapshot, [...found]);
  const album = new Album(snapshot, darkroom);
  const site = assemble(shelf, album, today);
  const loaded = site ? { site } : { problems: sortProblems([...shelf.problems, ...shelf.notices]) };
  return { loaded, photos: album.photos() };
}
