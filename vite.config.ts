import { join } from "node:path";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig, type Rolldown } from "vite";
import packageFile from "./package.json" with { type: "json" };
import { BUILD_TARGETS } from "./scripts/browser-targets.ts";
import { licences } from "./scripts/licences.ts";
import { type Area, pageStyles } from "./scripts/page-styles.ts";
import { polyfills } from "./scripts/polyfills.ts";
import { precompress } from "./scripts/precompress.ts";

const BOOT = "src/ui/boot.ts";
const BOOT_STYLES = "src/ui/styles/boot.css";
const POLYFILLS = "src/ui/polyfills/entry.ts";
const DESK_WORKER = "src/desk/alerts/service-worker.ts";
const AREAS: Area[] = [
  { entry: "src/site/entry.ts", styles: "src/site/site.css" },
  { entry: "src/desk/entry.ts", styles: "src/desk/desk.css" },
];

// Only the public forms use these.
const FORM_CODE =
  /\/(site\/booking\/|domain\/(forms|answers|form-times|form-people|request-fields|describe|draft|preselect|email-hint)\.|fastest-levenshtein|i18n\/wording\.|providers\/(?!whatsapp))/;

// What only some kinds of page need, by the name of its chunk. "forms" and "sections" import the public entry,
// so the desk must need neither.
const OPTIONAL_CODE: Record<string, RegExp> = {
  forms: FORM_CODE,
  fields:
    /\/(ui\/(field|disclosure|error-summary|second-tap)|domain\/(parse|phone|treatment-options|appointment-times|request|stored-request))\.|\/(Printer|Download01|AlertCircle)Icon/,
  sections:
    /\/ui\/(sections\/(?!headings)|carousel\/(carousel|stepper)\.|(figures|service-card|points|room-picture|fee-list|image|orange-motifs)\.)/,
  toasts: /\/ui\/toast\//,
  articles: /\/(site\/blog\/|domain\/blog)/,
};

// Left alone, each shared module is a file, and over HTTP/1.1 every six files cost another round trip.
const SHARED_CHUNKS: Rolldown.CodeSplittingGroup[] = [
  {
    // boot.ts knows this chunk by its name.
    name: "common",
    minShareCount: 2,
    test: (id) =>
      !Object.values(OPTIONAL_CODE).some((code) => code.test(id)) &&
      !/\/src\/(desk\/|content\/|domain\/form-values)|\/i18n\/|\.css$/.test(id),
  },
  ...Object.entries(OPTIONAL_CODE).map(([name, test]) => ({
    name,
    test,
    minShareCount: 2,
    includeDependenciesRecursively: false,
  })),
];

export default defineConfig(({ mode }) => ({
  plugins: [react(), tailwindcss(), pageStyles(AREAS), polyfills(), licences(), precompress()],
  resolve: { alias: { "~": join(import.meta.dirname, "src") } },
  publicDir: false,
  builder: {},
  environments: {
    client: {
      build: {
        outDir: "build/client",
        manifest: true,
        license: true,
        target: BUILD_TARGETS,
        // The rich-text editor is about 600 kB. tests/budgets.test.ts limits what visitors load.
        chunkSizeWarningLimit: 650,
        modulePreload: { polyfill: false },
        assetsInlineLimit: (file) => file.endsWith(".svg"),
        rolldownOptions: {
          input: [BOOT, BOOT_STYLES, POLYFILLS, DESK_WORKER, ...AREAS.flatMap(({ entry, styles }) => [entry, styles])],
          // On a slow machine it would warn about our own plugins at every first start.
          checks: { pluginTimings: false },
          output: { codeSplitting: { groups: SHARED_CHUNKS } },
        },
      },
    },
    ssr: {
      define: { "process.env.NODE_ENV": JSON.stringify(mode) },
      resolve: { noExternal: true, external: Object.keys(packageFile.dependencies) },
      build: {
        outDir: "build/server",
        target: "node26",
        // Flat, and as deep as a src/ folder, so paths to the package's files hold in both.
        rolldownOptions: { input: "src/cli/main.ts", output: { chunkFileNames: "[name]-[hash].js" } },
      },
    },
  },
}));
