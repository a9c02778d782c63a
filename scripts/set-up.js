// Brings a checkout up to date before `npm start` or `npm test`. Plain JavaScript, as nothing is installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import "../bin/require-node.js";
import { findChromium, findFirefox, findHeadlessShell, findProgram, findWebKit, IS_ROOT } from "./programs.js";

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
  console.log("Installing.");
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

const onDebian = existsSync("/etc/debian_version");

function aptCommand(packages) {
  const sudo = IS_ROOT ? "" : "sudo ";
  return `${sudo}apt-get update -qq && ${sudo}apt-get install -y -qq ${packages}`;
}

/** Ubuntu counts as Debian, but has no firefox-esr. The other tests can still run there. */
function installIfOffered(engine, packages) {
  console.log(`Installing ${engine} for the browser tests.`);
  spawnSync(aptCommand(packages), { shell: true, stdio: "inherit" });
}

async function installTestPrograms() {
  if (!(await findChromium())) {
    console.log("Installing Chromium for the browser tests.");
    if (IS_ROOT && onDebian) run(aptCommand("chromium"));
    else run("npx playwright-core install chromium");
  }
  if (onDebian && !process.env.CHROME_PATH && !findHeadlessShell())
    installIfOffered("Chromium's headless shell", "chromium-headless-shell");
  // Elsewhere, tests/journeys.test.ts says which engine it had to leave out.
  if (onDebian && !findFirefox()) installIfOffered("Firefox", "firefox-esr");
  if (onDebian && !findWebKit()) installIfOffered("WebKit", "webkit2gtk-driver xvfb xauth");
  // Android's own Devanagari face, without which Marathi and Hindi are laid out as boxes.
  if (onDebian && !String(spawnSync("fc-list", [":lang=hi"]).stdout).includes("Noto"))
    installIfOffered("fonts", "fonts-noto-core");
  if (!findProgram("nginx")) {
    console.log("Installing nginx for the tests behind a proxy.");
    if (onDebian) run(aptCommand("nginx-light"));
    else run("brew install nginx");
  }
}

install();
build();
if (process.argv.includes("--browser")) await installTestPrograms();
