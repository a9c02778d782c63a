import { createHash } from "node:crypto";
import { createWriteStream, statfsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 1e6).toLocaleString("en")} MB`;
}

/** A disk that is filled, even for a moment, refuses patients' requests. */
export function checkRoom(folder: string, bytes: number): void {
  const { bavail, bsize } = statfsSync(folder);
  if (bytes > bavail * bsize)
    throw new Error(`it needs ${megabytes(bytes)}, and the disk has ${megabytes(bavail * bsize)} free`);
}

/** Writes a new file through to the disk, making its folder if need be. Resolves to its SHA-256. */
export async function writeNewFile(file: string, open: () => AsyncIterable<Buffer>, mode?: number): Promise<string> {
  await mkdir(dirname(file), { recursive: true });
  const hash = createHash("sha256");
  async function* hashed(): AsyncGenerator<Buffer> {
    for await (const chunk of open()) {
      hash.update(chunk);
      yield chunk;
    }
  }
  await pipeline(hashed, createWriteStream(file, { flags: "wx", mode, flush: true }));
  return hash.digest("hex");
}
