import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { momentAt } from "~/domain/time";
import { Cache } from "./cache";
import { causeOf, type Listing, listFolder } from "./folder/listing";
import { type Snapshot, takeSnapshot } from "./folder/snapshot";
import { type LoadOptions, readSnapshot } from "./load";
import { Darkroom } from "./pictures/darkroom";
import type { Problem } from "./problem";
import type { Site } from "./site";

// Looking at the folder is cheap, and unlike change events it works the same for
// rename-saves, new folders, links and network drives on every system.
const LOOK_EVERY_MS = 400;
const SETTLE_MS = 100;

export interface WatchOptions extends LoadOptions {
  /** Called after each later look at changed content. `applied` is false when the last good site stays. */
  onChange?(problems: Problem[], applied: boolean): void;
}

export interface WatchedSite {
  /** The last good site. It is a new object after each change. */
  current(): Site;
  /** What keeps the latest save off the site, if anything, and the site's notices. */
  problems(): Problem[];
  close(): Promise<void>;
}

/** Gives problems instead only if this folder has never been good: the last good content outlives a restart. */
export async function watchSite(folder: string, options: WatchOptions): Promise<WatchedSite | { problems: Problem[] }> {
  const cache = new Cache(options.dataDir);
  const savedAs = `content-${createHash("sha256").update(resolve(folder)).digest("hex").slice(0, 10)}.json`;
  const darkroom = new Darkroom(folder, cache, options.onProgress);
  // Content is shown before its photos are converted. Until they prove whole, the content before it is kept too.
  let proven: Snapshot = await cache
    .read(savedAs)
    .then((saved): Snapshot => new Map(JSON.parse(saved.toString())))
    .catch(() => new Map());
  let shown = proven;
  let latest = proven;
  let problems: Problem[] = [];
  let converting: Promise<void> = Promise.resolve();
  let overtaken = new AbortController();
  const today = (): string => momentAt(options.clock()).date;
  const stateOf = (listing: Listing): string => JSON.stringify([today(), darkroom.faults.size, listing]);

  async function keep(snapshot: Snapshot): Promise<void> {
    proven = snapshot;
    await cache.write(savedAs, JSON.stringify([...snapshot])).catch((error) => {
      options.onProgress?.(`No spare copy of the content could be kept in ${cache.folder}${causeOf(error)}.`);
    });
  }

  /** Built afresh, so that it keeps up with the date. */
  function lastGood(): Site | null {
    for (const snapshot of new Set([shown, proven])) {
      const { loaded } = readSnapshot(snapshot, [], darkroom, today());
      if ("site" in loaded) return loaded.site;
    }
    return null;
  }

  async function load(listing: Listing): Promise<{ site: Site | null; applied: boolean }> {
    const snapshot = await takeSnapshot(folder, listing.files, latest);
    latest = snapshot;
    const { loaded, photos } = readSnapshot(snapshot, listing.problems, darkroom, today());
    overtaken.abort();
    overtaken = new AbortController();
    const { signal } = overtaken;
    converting = converting.then(async () => {
      if ((await darkroom.convertAll(photos, signal)) && "site" in loaded) await keep(snapshot);
    });
    if ("problems" in loaded) {
      problems = loaded.problems;
      return { site: lastGood(), applied: false };
    }
    problems = loaded.site.notices;
    shown = snapshot;
    if (proven.size === 0) await keep(snapshot);
    return { site: loaded.site, applied: true };
  }

  const listing = await listFolder(folder);
  let state = stateOf(listing);
  const first = await load(listing);
  if (!first.site) {
    overtaken.abort();
    return { problems };
  }
  let site = first.site;

  async function look(): Promise<void> {
    const seen = stateOf(await listFolder(folder));
    if (seen === state) return;
    // An editor may be halfway through a save, or a photo halfway copied.
    await pause(SETTLE_MS);
    const settled = await listFolder(folder);
    if (stateOf(settled) !== seen) return;
    state = seen;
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
