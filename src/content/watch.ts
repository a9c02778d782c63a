import { existsSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import type { FileChange } from "~/domain/file-change";
import type { Language } from "~/domain/language";
import { momentAt } from "~/domain/time";
import { Cache } from "./cache";
import { withLastGoodFiles, withLastGoodPictures, worthKeeping } from "./folder/last-good";
import { causeOf, type Listing, listAgain, listFolder } from "./folder/listing";
import { copyFolder, type FileContents, finishSaving, saveFiles } from "./folder/save-files";
import { holdTheSame, type Snapshot, takeSnapshot, textChanges } from "./folder/snapshot";
import { SOURCES_FILE } from "./folder/translation-sources";
import { keepSources, type LoadOptions, type Reading, readSnapshot } from "./load";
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
  /** Hears of text files that were changed in any way but `save`. */
  onHandEdit?(changes: FileChange[]): void;
  /** Where saves go, if not into the watched folder. The first one copies the content there. */
  saveIn?: string;
}

/** The folder, while nothing else of this process reads or changes it. */
export interface OpenFolder {
  /** As it is on disk, mistakes included. */
  snapshot: Snapshot;
  /** What the site would be with these files. */
  read(snapshot: Snapshot, alsoIn: Language[]): Reading;
  /** Resolves once the site shows it. False, with nothing saved, if one of these text files has changed since `snapshot`. */
  save(contents: FileContents): Promise<boolean>;
}

export interface WatchedSite {
  /** The site as far as it is good. It is a new object after each change. */
  current(): Site;
  /** What keeps a file off the site, if anything, and the site's notices. */
  problems(): Problem[];
  open<Result>(job: (folder: OpenFolder) => Promise<Result> | Result): Promise<Result>;
  /** The files at the last look. */
  snapshot(): Snapshot;
  converter: ImageConverter;
  close(): Promise<void>;
}

/** The site's own writing to its record of translations is no change. */
function stampOf({ files, problems }: Listing): string {
  return JSON.stringify([files.filter(({ file }) => file !== SOURCES_FILE), problems]);
}

/**
 * A broken file keeps its last good text, also after a restart, or else is left out.
 * Gives problems instead only if clinic.yaml is unusable and there is no good copy of it.
 */
export async function watchSite(start: string, options: WatchOptions): Promise<WatchedSite | { problems: Problem[] }> {
  const { dataDir } = options;
  let folder = start;
  const converter = new ImageConverter(() => folder, new Cache(dataDir), options.onProgress);
  await finishSaving(folder);
  let listing = await listFolder(folder);
  let latest = await takeSnapshot(folder, listing.files, new Map());
  // Content is shown before its photos are converted. Until they prove whole, the content before it is kept too.
  let proven = await readSavedCopy(dataDir, folder, latest);
  let shown = proven;
  let problems: Problem[] = [];
  let converting: Promise<void> = Promise.resolve();
  let overtaken = new AbortController();
  const today = (): string => momentAt(options.clock()).date;
  // What a reading depends on besides the files.
  const currentConditions = (): string => `${today()} ${converter.faults.size}`;
  let conditions = currentConditions();

  async function keep(snapshot: Snapshot): Promise<void> {
    proven = snapshot;
    await writeSavedCopy(dataDir, folder, snapshot).catch((error) => {
      options.onProgress?.(`No spare copy of the content could be kept in ${dataDir}${causeOf(error)}.`);
    });
  }

  /** Brings `latest` up to the listing, and reports what has changed apart from the files that were just saved. */
  async function takeListing(next: Listing, saved: string[] = []): Promise<void> {
    const previous = latest;
    listing = next;
    latest = await takeSnapshot(folder, listing.files, latest);
    const byHand = textChanges(previous, latest).filter(({ file }) => file !== SOURCES_FILE && !saved.includes(file));
    // A folder that cannot be listed has not been emptied.
    if (byHand.length > 0 && listing.problems.length === 0) options.onHandEdit?.(byHand);
  }

  function read(snapshot: Snapshot, alsoIn: Language[] = []): Reading {
    return readSnapshot(snapshot, listing.problems, converter, today(), alsoIn);
  }

  async function load(asOnDisk: Reading): Promise<{ site: Site | null; applied: boolean }> {
    let reading = asOnDisk;
    await keepSources(folder, reading, options.onProgress);
    problems = sortProblems([...reading.problems, ...reading.notices]);
    const applied = reading.problems.length === 0;
    for (const earlier of [shown, proven]) {
      // Pictures go first, as their faults are reported in the files that name them, which may be fine.
      for (const restore of [withLastGoodPictures, withLastGoodFiles]) {
        if (reading.problems.length === 0 || earlier.size === 0) break;
        reading = read(restore(reading.snapshot, earlier, reading.problems));
      }
    }
    const { site, photos, snapshot } = reading;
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

  const first = await load(read(latest));
  if (!first.site) return { problems };
  let site = first.site;

  async function reload(reading: Reading): Promise<void> {
    const next = await load(reading);
    site = next.site ?? site;
    options.onChange?.(problems, next.applied);
  }

  async function look(): Promise<void> {
    const stamp = stampOf(await listFolder(folder));
    if (stamp === stampOf(listing) && conditions === currentConditions()) return;
    // An editor may be halfway through a save, or a photo halfway copied.
    await pause(SETTLE_MS);
    await finishSaving(folder);
    const settled = await listFolder(folder);
    if (stampOf(settled) !== stamp) return;
    conditions = currentConditions();
    await takeListing(settled);
    await reload(read(latest));
  }

  /** Only the saved files are looked at. Whatever else has changed meanwhile is left to the next look. */
  async function save(contents: FileContents, checked: Reading[]): Promise<boolean> {
    const { saveIn = folder } = options;
    if (!existsSync(saveIn)) await copyFolder(folder, saveIn);
    folder = saveIn;
    const files = [...contents.keys()];
    const onDisk = await takeSnapshot(folder, (await listAgain(folder, listing, files)).files, latest);
    if (textChanges(latest, onDisk).length > 0) return false;
    await saveFiles(folder, contents);
    await takeListing(await listAgain(folder, listing, files), files);
    const same = checked.find((one) => one.languagesOff.length === 0 && holdTheSame(one.snapshot, latest));
    await reload(same ? { ...same, snapshot: latest } : read(latest));
    return true;
  }

  async function openFolder(): Promise<OpenFolder> {
    await look();
    // The site adds to its record of translations without a reload.
    await takeListing(await listAgain(folder, listing, [SOURCES_FILE]));
    // A change is checked by reading the whole site, so it need not be read again once it is on disk.
    const checked: Reading[] = [];
    return {
      snapshot: latest,
      read(snapshot, alsoIn): Reading {
        const reading = read(snapshot, alsoIn);
        checked.push(reading);
        return reading;
      },
      save: (contents) => save(contents, checked),
    };
  }

  let queue: Promise<unknown> = Promise.resolve();
  function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = queue.then(job);
    queue = result.catch(() => {});
    return result;
  }

  let isLooking = false;
  const timer = setInterval(() => {
    if (isLooking) return;
    isLooking = true;
    inTurn(look)
      .catch((error) => {
        problems = [
          { file: folder, line: 1, message: `This could not be loaded: ${error}.`, fix: "Undo the last change." },
        ];
        options.onChange?.(problems, false);
      })
      .finally(() => {
        isLooking = false;
      });
  }, LOOK_EVERY_MS).unref();

  return {
    current: () => site,
    problems: () => problems,
    snapshot: () => latest,
    converter,
    open: (job) => inTurn(async () => job(await openFolder())),
    close: async () => {
      clearInterval(timer);
      await queue;
      overtaken.abort();
      await converting;
    },
  };
}
