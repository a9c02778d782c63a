import type { Language } from "~/domain/language";
import { type Clock, type IsoDate, momentAt } from "~/domain/time";
import { Cache } from "./cache";
import { ContentFiles } from "./folder/content-files";
import { causeOf, listFolder } from "./folder/listing";
import { finishSaving } from "./folder/save-files";
import { type Snapshot, takeSnapshot } from "./folder/snapshot";
import { recordSources, SOURCES_FILE } from "./folder/translation-sources";
import { type Assembled, assemble } from "./localised/assemble";
import type { Photo } from "./pictures/image-asset";
import { ImageConverter } from "./pictures/image-converter";
import { ImageRegistry } from "./pictures/image-registry";
import { type Problem, sortProblems } from "./problem";
import type { Site } from "./site";

export interface LoadOptions {
  clock: Clock;
  /** Holds converted photos and the last good content. It is made only when there is something to keep. */
  dataDir: string;
  /** Hears a line of progress for each photo that is converted. */
  onProgress?(line: string): void;
}

export type Loaded = { site: Site } | { problems: Problem[] };

/** Gives a site only if nothing is wrong. Converts every photo in use, as only that shows that it is whole. */
export async function loadSite(folder: string, { clock, dataDir, onProgress }: LoadOptions): Promise<Loaded> {
  await finishSaving(folder);
  const listing = await listFolder(folder);
  const snapshot = await takeSnapshot(folder, listing.files, new Map());
  const converter = new ImageConverter(() => folder, new Cache(dataDir), onProgress);
  const load = (): Reading => readSnapshot(snapshot, listing.problems, converter, momentAt(clock()).date);
  const first = load();
  await keepSources(folder, first, onProgress);
  const { site, problems, notices } = (await converter.convertAll(first.photos)) ? first : load();
  return site && problems.length === 0 ? { site } : { problems: sortProblems([...problems, ...notices]) };
}

export async function keepSources(folder: string, { site }: Reading, tell: LoadOptions["onProgress"]): Promise<void> {
  await recordSources(folder, site?.newSources ?? []).catch((error) => {
    tell?.(
      `${SOURCES_FILE} cannot be written${causeOf(error)}, so a new translation would outlast a change to its English. Let the site write in ${folder}.`,
    );
  });
}

export interface Reading extends Assembled {
  /** What was read. */
  snapshot: Snapshot;
  problems: Problem[];
  notices: Problem[];
  /** Those that the content names, converted or not. */
  photos: Photo[];
}

/**
 * Waits for no photo. One that the converter has found damaged is reported wherever it is named.
 * The languages of `alsoIn` are read even if they are off.
 */
export function readSnapshot(
  snapshot: Snapshot,
  found: Problem[],
  converter: ImageConverter,
  today: IsoDate,
  alsoIn: Language[] = [],
): Reading {
  const contentFiles = new ContentFiles(snapshot, [...found]);
  const images = new ImageRegistry(snapshot, converter);
  const assembled = assemble(contentFiles, images, today, alsoIn);
  const { problems, notices } = contentFiles;
  return { ...assembled, snapshot, problems, notices, photos: images.photos() };
}
