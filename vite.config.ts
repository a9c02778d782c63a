import { join } from "node:path";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import packageFile from "./package.json" with { type: "json" };
import { type Area, pageStyles } from "./scripts/page-styles.ts";
import { precompress } from "./scripts/precompress.ts";

const AREAS: Area[] = [
  { entry: "src/web/entry.ts", styles: "src/web/styles/site.css" },
  { entry: "src/web/desk/entry.ts", styles: "src/web/desk/desk.css" },
];

export default defineConfig({
  plugins: [react(), tailwindcss(), pageStyles(AREAS), precompress()],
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
          input: AREAS.flatMap(({ entry, styles }) => [entry, styles]),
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
