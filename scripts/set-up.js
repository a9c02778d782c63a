// Brings a checkout up to date before `npm start` or `npm test`. Plain JavaScript, as nothing is installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { findChromium } from "./chromium.js";

function run(command) {
  if (spawnSync(command, { shell: true, stdio: "inherit" }).status === 0) return;
  console.error(`Set-up stopped because "${command}" failed.`);
  process.exit(1);
}

function changedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function install() {
  if (changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json")) return;
  console.log("Installing. Where SQLite has no ready-made binary it compiles, silently, for about two minutes.");
  run("npm ci --include=dev --no-audit --no-fund");
}

function build() {
  const sources = ["src", "scripts"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  );
  const builtAt = changedAt("build/server/main.js");
  if ([...sources, "vite.config.ts", "package-lock.json"].some((file) => changedAt(file) > builtAt))
    run("npm run build");
}

async function installBrowser() {
  if (await findChromium()) return;
  console.log("Installing Chromium for the browser tests.");
  const rootOnDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  run(rootOnDebian ? "apt-get update -qq && apt-get install -y -qq chromium" : "npx playwright-core install chromium");
}

install();
build();
if (process.argv.includes("--browser")) await installBrowser();
