import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import packageFile from "./package.json" with { type: "json" };

/** Scripts are compressed once here, so that the server only has to pick a file. */
function precompress(): Plugin {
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

export default defineConfig({
  plugins: [react(), tailwindcss(), precompress()],
  resolve: { alias: { "~": join(import.meta.dirname, "src") } },
  publicDir: false,
  builder: {},
  environments: {
    client: {
      build: {
        outDir: "build/client",
        manifest: true,
        license: true,
        target: ["chrome111", "safari16.4", "firefox128"],
        modulePreload: { polyfill: false },
        assetsInlineLimit: (file) => file.endsWith(".svg"),
        rolldownOptions: {
          input: ["src/web/entry.ts", "src/web/styles/site.css", "src/web/desk/entry.ts", "src/web/desk/desk.css"],
        },
      },
    },
    ssr: {
      define: { "process.env.NODE_ENV": '"production"' },
      resolve: { noExternal: true, external: Object.keys(packageFile.dependencies) },
      build: {
        outDir: "build/server",
        target: "node20",
        // Flat, and as deep as a src/ folder, so paths to the package's files hold in both.
        rolldownOptions: { input: "src/cli/main.ts", output: { chunkFileNames: "[name]-[hash].js" } },
      },
    },
  },
});
