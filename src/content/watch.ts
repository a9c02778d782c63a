import { setTimeout as pause } from "node:timers/promises";
import { momentAt } from "~/domain/time";
import { Cache } from "./cache";
import { withLastGoodFiles, withLastGoodPictures, worthKeeping } from "./folder/last-good";
import { causeOf, type Listing, listFolder } from "./folder/listing";
import { type Snapshot, takeSnapshot } from "./folder/snapshot";
import { SOURCES_FILE } from "./folder/translation-sources";
import { keepSources, type LoadOptions, readSnapshot } from "./load";
import { ImageConverter } from "./pictures/image-converter";
import { type Problem, sortProblems } from "./problem";
import { readSavedCopy, writeSavedCopy } from "./saved-copy";
import type { Site } from "./site";

// Looking at the folder is cheap, and unlike change events it works the same for
// rename-saves, new folders, links and network drives on every system.
const LOOK_EVERY_MS = 400;
const SETTLE_MS = 100;

export interface WatchOptions extends LoadOptions {
  /** Called after each later look at changed content. `applied` is false when a broken file is held back. */
  onChange?(problems: Problem[], applied: boolean): void;
}

export interface WatchedSite {
  /** The site as far as it is good. It is a new object after each change. */
  current(): Site;
  /** What keeps a file off the site, if anything, and the site's notices. */
  problems(): Problem[];
  close(): Promise<void>;
}

/**
 * A broken file keeps its last good text, also after a restart, or else is left out.
 * Gives problems instead only if clinic.yaml is unusable and there is no good copy of it.
 */
export async function watchSite(folder: string, options: WatchOptions): Promise<WatchedSite | { problems: Problem[] }> {
  const { dataDir } = options;
  const converter = new ImageConverter(folder, new Cache(dataDir), options.onProgress);
  const listing = await listFolder(folder);
  let latest = await takeSnapshot(folder, listing.files, new Map());
  // Content is shown before its photos are converted. Until they prove whole, the content before it is kept too.
  let proven = await readSavedCopy(dataDir, folder, latest);
  let shown = proven;
  let problems: Problem[] = [];
  let converting: Promise<void> = Promise.resolve();
  let overtaken = new AbortController();
  const today = (): string => momentAt(options.clock()).date;
  // The site's own writing is no change.
  const stateOf = ({ files, problems }: Listing): string =>
    JSON.stringify([today(), converter.faults.size, files.filter(({ file }) => file !== SOURCES_FILE), problems]);

  async function keep(snapshot: Snapshot): Promise<void> {
    proven = snapshot;
    await writeSavedCopy(dataDir, folder, snapshot).catch((error) => {
      options.onProgress?.(`No spare copy of the content could be kept in ${dataDir}${causeOf(error)}.`);
    });
  }

  async function load(listing: Listing): Promise<{ site: Site | null; applied: boolean }> {
    latest = await takeSnapshot(folder, listing.files, latest);
    let snapshot = latest;
    let reading = readSnapshot(snapshot, listing.problems, converter, today());
    await keepSources(folder, reading, options.onProgress);
    problems = sortProblems([...reading.problems, ...reading.notices]);
    const applied = reading.problems.length === 0;
    for (const earlier of [shown, proven]) {
      // Pictures go first, as their faults are reported in the files that name them, which may be fine.
      for (const restore of [withLastGoodPictures, withLastGoodFiles]) {
        if (reading.problems.length === 0 || earlier.size === 0) break;
        snapshot = restore(snapshot, earlier, reading.problems);
        reading = readSnapshot(snapshot, listing.problems, converter, today());
      }
    }
    const { site, photos } = reading;
    if (!site) return { site, applied };

    const good = worthKeeping(snapshot, shown, reading.problems);
    shown = good;
    overtaken.abort();
    overtaken = new AbortController();
    const { signal } = overtaken;
    if (proven.size === 0) await keep(good);
    converting = converting.then(async () => {
      if (!(await converter.convertAll(photos, signal))) return;
      await keep(good);
      // With a problem, an earlier picture may be standing in. The next good load removes it.
      if (applied && !signal.aborted) await converter.forgetAllBut(good).catch(() => {});
    });
    return { site, applied };
  }

  let state = stateOf(listing);
  const first = await load(listing);
  if (!first.site) return { problems };
  let site = first.site;

  async function look(): Promise<void> {
    const latestState = stateOf(await listFolder(folder));
    if (latestState === state) return;
    // An editor may be halfway through a save, or a photo halfway copied.
    await pause(SETTLE_MS);
    const settled = await listFolder(folder);
    if (stateOf(settled) !== latestState) return;
    state = latestState;
    const next = await load(settled);
    site = next.site ?? site;
    options.onChange?.(problems, next.applied);
  }

  let looking: Promise<void> | null = null;
  const timer = setInterval(() => {
    looking ??= look()
      .catch((error) => {
        problems = [
          { file: folder, line: 1, message: `This could not be loaded: ${error}.`, fix: "Undo the last change." },
        ];
        options.onChange?.(problems, false);
      })
      .finally(() => {
        looking = null;
      });
  }, LOOK_EVERY_MS).unref();

  return {
    current: () => site,
    problems: () => problems,
    close: async () => {
      clearInterval(timer);
      await looking;
      overtaken.abort();
      await converting;
    },
  };
}
