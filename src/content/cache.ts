import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeWhole } from "./write-whole";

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

  write(name: string, content: Buffer): Promise<void> {
    return writeWhole(this.folder, name, content);
  }
}
