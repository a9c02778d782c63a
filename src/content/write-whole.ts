import { randomUUID } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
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
