// Takes any kind of backup apart into a folder, checking every byte and trusting no name.
import { isUtf8 } from "node:buffer";
import { closeSync, createReadStream, existsSync, openSync, readSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import * as v from "valibot";
import { type Entry, openPromise, type ZipFile } from "yauzl";
import { ENTRY_NAMES } from "./archive";
import { SET_ASIDE } from "./copies";
import { manifestOf, readManifest, storeBeside } from "./daily-content";
import { withOpenContent } from "./open-content";
import { checkRoom, megabytes, writeNewFile } from "./write-file";

export interface Unpacked {
  database: string;
  /** The SHA-256 of each file now in the folder's `content`. Empty if the backup has none. */
  content: Map<string, string>;
  /** SITE_URL when the backup was made, if it says. */
  siteUrl: string | null;
}

const MOST_ENTRIES = 50_000;
/** Ours are not compressed. One that was unpacked and zipped again shrinks far less than this. */
const MOST_GROWTH = 200;
const FILE_TYPE = { mask: 0o170000, plain: [0, 0o100000, 0o040000] };

const aboutSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ siteUrl: v.pipe(v.string(), v.regex(/^https?:\/\/[\w.:[\]-]+$/)) }),
);

const quoted = (name: string): string => JSON.stringify(name);

/** By its first bytes, as a phone or a chat app may rename it. */
function isArchive(file: string): boolean {
  const start = Buffer.alloc(2);
  const handle = openSync(file, "r");
  try {
    readSync(handle, start);
  } finally {
    closeSync(handle);
  }
  return start.toString() === "PK";
}

function setAsideContent(database: string): string | null {
  const folder = join(dirname(database), ENTRY_NAMES.content);
  return basename(dirname(database)).startsWith(SET_ASIDE) && existsSync(folder) ? folder : null;
}

/** False for a database on its own. */
export function isWholeBackup(file: string): boolean {
  return isArchive(file) || existsSync(manifestOf(file)) || setAsideContent(file) !== null;
}

function checkName(name: string): void {
  if (name.split(/[/\\]/).some((part) => ["", ".", ".."].includes(part)) || name.includes("\0"))
    throw new Error(`${quoted(name)} in it would be written outside its folder`);
}

/** What a computer adds when a person zips the folder again. */
const isHidden = (name: string): boolean => /(^|\/)(\.|__MACOSX(\/|$))/.test(name);

async function listEntries(zip: ZipFile): Promise<Entry[]> {
  if (zip.entryCount > MOST_ENTRIES) throw new Error(`it has ${zip.entryCount} files, far more than a clinic has`);
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    // The zip command may write UTF-8 without saying so, which would garble a Marathi name.
    if (isUtf8(entry.fileNameRaw)) entry.fileName = entry.fileNameRaw.toString().replaceAll("\\", "/");
    const name = entry.fileName;
    checkName(name.replace(/\/$/, ""));
    if (!FILE_TYPE.plain.includes((entry.externalFileAttributes >>> 16) & FILE_TYPE.mask))
      throw new Error(`${quoted(name)} in it is a link or a device, which a backup never holds`);
    if (name.endsWith("/") || isHidden(name)) continue;
    if (name !== ENTRY_NAMES.about && name !== ENTRY_NAMES.database && !name.startsWith(`${ENTRY_NAMES.content}/`))
      throw new Error(`it is not a backup of this site, as it holds ${quoted(name)}`);
    if (entry.isEncrypted()) throw new Error("it is locked with a password");
    if (entries.has(name)) throw new Error(`it holds ${quoted(name)} twice`);
    entries.set(name, entry);
  }
  if (!entries.has(ENTRY_NAMES.database))
    throw new Error(`it is not a backup of this site, as it has no ${ENTRY_NAMES.database}`);
  return [...entries.values()];
}

/** yauzl stops any entry that outgrows the size that it declares. */
function checkSize(entries: Entry[], archive: string, folder: string): void {
  const total = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (total > statSync(archive).size * MOST_GROWTH)
    throw new Error(`it would unpack to ${megabytes(total)}, far more than a backup of its size holds`);
  checkRoom(folder, total);
}

/** yauzl leaves the checksum to its caller. */
async function* checkedBytes(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let checksum = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error(`${quoted(entry.fileName)} in it is damaged`);
}

async function unpackArchive(archive: string, folder: string, wantsContent: boolean): Promise<Unpacked> {
  const zip = await openPromise(archive, { autoClose: false }).catch((error) => {
    throw error.syscall ? error : new Error("it is cut short or damaged. Download or copy it again");
  });
  const content = new Map<string, string>();
  const prefix = `${ENTRY_NAMES.content}/`;
  try {
    const entries = (await listEntries(zip)).filter(({ fileName }) => wantsContent || !fileName.startsWith(prefix));
    checkSize(entries, archive, folder);
    for (const entry of entries) {
      const sha256 = await writeNewFile(join(folder, entry.fileName), () => checkedBytes(zip, entry));
      if (entry.fileName.startsWith(prefix)) content.set(entry.fileName.slice(prefix.length), sha256);
    }
  } finally {
    zip.close();
  }
  const about = v.safeParse(aboutSchema, await readFile(join(folder, ENTRY_NAMES.about), "utf8").catch(() => ""));
  return {
    database: join(folder, ENTRY_NAMES.database),
    content,
    siteUrl: about.success ? about.output.siteUrl : null,
  };
}

async function unpackDaily(manifestFile: string, into: string): Promise<Unpacked["content"]> {
  const damaged = (what: string): Error =>
    new Error(`${what} is missing or damaged. Try another backup, or add --data-only to leave the content as it is`);
  const manifest = await readManifest(manifestFile);
  if (!manifest) throw damaged("its list of the content");
  for (const { file, sha256 } of manifest) {
    checkName(file);
    const stored = join(storeBeside(manifestFile), sha256);
    if (!existsSync(stored) || (await writeNewFile(join(into, file), () => createReadStream(stored))) !== sha256)
      throw damaged(`its copy of ${quoted(file)}`);
  }
  return new Map(manifest.map(({ file, sha256 }) => [file, sha256]));
}

function copySetAside(from: string, into: string): Promise<Unpacked["content"]> {
  return withOpenContent({ dataDir: dirname(from), ownContentDir: from }, async (files) => {
    const content = new Map<string, string>();
    for (const { file, read } of files) content.set(file, await writeNewFile(join(into, file), read));
    return content;
  });
}

/** Throws an error whose message ends the sentence "Cannot restore FILE: …". */
export async function unpack(backup: string, folder: string, wantsContent: boolean): Promise<Unpacked> {
  if (isArchive(backup)) return unpackArchive(backup, folder, wantsContent);
  const into = join(folder, ENTRY_NAMES.content);
  const setAside = setAsideContent(backup);
  let content: Unpacked["content"] = new Map();
  if (wantsContent && existsSync(manifestOf(backup))) content = await unpackDaily(manifestOf(backup), into);
  else if (wantsContent && setAside) content = await copySetAside(setAside, into);
  return { database: backup, content, siteUrl: null };
}
