// The whole clinic as one ordinary zip file.
import { randomUUID } from "node:crypto";
import { open, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { ZipFile } from "yazl";
import type { Settings } from "~/config/settings";
import { type Instant, instantAt, momentAt } from "~/domain/time";
import { ARCHIVE_PREFIX } from "./copies";
import { type OpenFile, withOpenContent } from "./open-content";

export const ENTRY_NAMES = { about: "backup.json", database: "clinic.db", content: "content" } as const;

export interface Archive {
  bytes: number;
  contentFiles: number;
  stream: Readable;
}

export interface ArchiveSource {
  settings: Settings;
  /** Where the database's copy may lie for a moment. */
  scratchFolder: string;
  copyDatabase(file: string): Promise<void>;
}

type Entry = Pick<OpenFile, "file" | "size" | "read">;

export function archiveName(now: Instant): string {
  const { date } = momentAt(now);
  const timeOfDay = new Date(now - instantAt(date)).toISOString().slice(11, 19);
  return `${ARCHIVE_PREFIX}${date}-${timeOfDay.replaceAll(":", "")}.zip`;
}

/** Nothing is compressed: photos would gain nothing, and the size is then known before the first byte. */
function zipOf(database: Entry, content: Entry[], siteUrl: string | null): Archive {
  const zip = new ZipFile();
  // An error that comes before the reader does is kept for it, instead of ending the process.
  const stream = (zip.outputStream as Readable).on("error", () => {});
  const fail = (error: Error): unknown => stream.destroy(error);
  zip.on("error", fail);
  const add = (name: string, { size, read }: Entry, mode: number): void =>
    zip.addReadStreamLazy(name, { size, mode, compress: false }, (give) => give(null, read().on("error", fail)));

  zip.addBuffer(Buffer.from(`${JSON.stringify({ siteUrl })}\n`), ENTRY_NAMES.about, { compress: false });
  add(database.file, database, 0o100600);
  for (const entry of content) add(`${ENTRY_NAMES.content}/${entry.file}`, entry, 0o100644);
  let bytes = 0;
  // Without the Zip64 ending, yazl 3.3 predicts 76 bytes too many once there are some 700 files.
  zip.end({ forceZip64Format: true, comment: "" }, (total?: number) => {
    bytes = total ?? 0;
  });
  return { bytes, contentFiles: content.length, stream };
}

/** The archive is made as `use` reads it, so memory does not grow with the photos. */
export async function withArchive<T>(
  { settings, scratchFolder, copyDatabase }: ArchiveSource,
  use: (archive: Archive) => Promise<T>,
): Promise<T> {
  const copy = join(scratchFolder, `${randomUUID()}.partial`);
  await copyDatabase(copy);
  const handle = await open(copy).finally(() => rm(copy));
  try {
    const { size } = await handle.stat();
    const database = { file: ENTRY_NAMES.database, size, read: () => handle.createReadStream() };
    return await withOpenContent(settings, (content) => use(zipOf(database, content, settings.siteUrl)));
  } finally {
    await handle.close();
  }
}
