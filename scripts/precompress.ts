import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { Plugin } from "vite";

/** Scripts are compressed once here, so that the server only has to pick a file. */
export function precompress(): Plugin {
  return {
    name: "precompress",
    applyToEnvironment: ({ name }) => name === "client",
    async writeBundle({ dir = "" }, bundle): Promise<void> {
      const scripts = Object.values(bundle).filter((file) => file.type === "chunk");
      await Promise.all(
        scripts.flatMap(({ fileName, code }) => [
          promisify(brotliCompress)(code).then((bytes) => writeFile(join(dir, `${fileName}.br`), bytes)),
          promisify(gzip)(code, { level: 9 }).then((bytes) => writeFile(join(dir, `${fileName}.gz`), bytes)),
        ]),
      );
    },
  };
}
