// Finds the programs that the tests drive.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const CHROMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

/** The first of these names that is on PATH, or in /usr/sbin where Debian keeps servers. */
export function findProgram(...names) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** CHROME_PATH, else a Chrome or Chromium on PATH, else Playwright's own copy. */
export async function findChromium() {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  return findProgram(...CHROMES) ?? [(await import("playwright-core")).chromium.executablePath()].find(existsSync);
}

/** Chromium without its window and toolbar, which opens a tab for less than half the work. */
export function findHeadlessShell() {
  return process.env.CHROME_PATH ? undefined : findProgram("chromium-headless-shell", "chrome-headless-shell");
}

/** FIREFOX_PATH, else a Firefox on PATH or in macOS's Applications. */
export function findFirefox() {
  const onMac = ["/Applications/Firefox.app/Contents/MacOS/firefox"].find(existsSync);
  return process.env.FIREFOX_PATH || (findProgram("firefox-esr", "firefox", "firefox.exe") ?? onMac);
}

/** WebKitGTK's driver. Its browser has no headless mode, so it counts only with xvfb-run. */
export function findWebKit() {
  return findProgram("xvfb-run") && findProgram("WebKitWebDriver");
}

export const IS_ROOT = process.getuid?.() === 0;

/** Chromium will not start as root with its sandbox on. Playwright sees to that itself, and Puppeteer does not. */
export const CHROMIUM_AS_ROOT = IS_ROOT ? ["--no-sandbox"] : [];
