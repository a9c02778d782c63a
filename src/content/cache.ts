import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** Whole or not at all, even if another command is writing the same file. */
export async function writeWhole(folder: string, name: string, content: Buffer | string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const partial = join(folder, `${randomUUID()}.part`);
  try {
    await writeFile(partial, content, { flush: true });
    await rename(partial, join(folder, name));
  } finally {
    await rm(partial, { force: true });
  }
}

/** Files in the data folder that can be made again from the content. */
export class Cache {
  readonly folder: string;

  constructor(dataDir: string) {
    this.folder = join(dataDir, "cache");
  }

  has(name: string): boolean {
    return existsSync(join(this.folder, name));
  }

  read(name: string): Promise<Buffer> {
    return readFile(join(this.folder, name));
  }

  /** Removes every converted photo but these, and the copies whose names start with theirs. */
  async keepOnly(names: Set<string>): Promise<void> {
    const found = existsSync(this.folder) ? await readdir(this.folder) : [];
    for (const name of found) {
      const photo = /^.+\.webp/.exec(name)?.[0];
      if (photo && !names.has(photo)) await rm(join(this.folder, name), { force: true });
    }
  }

  write(name: string, content: Buffer): Promise<void> {
    return writeWhole(this.folder, name, content);
  }
}
