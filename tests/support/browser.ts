import { setTimeout } from "node:timers/promises";
import axeSource from "axe-core/axe.min.js?raw";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { findChromium, findHeadlessShell } from "../../scripts/programs.js";
import { MORNING } from "./clock";

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1440, height: 900 };
const LOCAL_HOSTS = ["127.0.0.1", "localhost"];

/** Playwright's own clock replaces `performance` too, which would hide a first visit from boot.ts. */
function fixDate(now) {
  window.Date = new Proxy(Date, {
    construct: (real, given) => new real(...(given.length > 0 ? given : [now])),
    get: (real, name) => (name === "now" ? () => now : real[name]),
  });
}

const isElsewhere = ({ protocol, hostname }) => protocol.startsWith("http") && !LOCAL_HOSTS.includes(hostname);

async function launchChromium(isFull, { args = [], ...launch }) {
  const executablePath = (!isFull && findHeadlessShell()) || (await findChromium());
  const own = [
    "--no-proxy-server",
    `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${LOCAL_HOSTS.join(", EXCLUDE ")}`,
    // The shell then acts as Chromium does, and has a back-forward cache unless Playwright's own switch turns it off.
    "--enable-bfcache",
  ];
  return chromium.launch({ executablePath, args: [...own, ...args], ...launch });
}

/**
 * Starts Chromium for a test file, and gives a function that opens a fresh tab. A test fails if its tab
 * throws, logs an error, asks another host for anything, or cannot load a file. `mayFail` excuses files and errors,
 * and `mayAsk` the addresses elsewhere that the test answers itself.
 */
export function withBrowser(launch = {}) {
  const browsers = new Map();
  afterAll(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));

  return async function newTab({ now = MORNING, mayFail = /$^/, mayAsk = /$^/, ...options } = {}) {
    // The headless shell shows no notifications.
    const isFull = Boolean(options.permissions?.includes("notifications"));
    if (!browsers.has(isFull)) browsers.set(isFull, launchChromium(isFull, launch));
    const context = await (await browsers.get(isFull)).newContext({ viewport: PHONE, ...options });
    if (now !== null && options.javaScriptEnabled !== false) await context.addInitScript(fixDate, now);
    const faults = [];
    context.on("request", (request) => {
      const url = request.url();
      if (isElsewhere(new URL(url)) && !mayAsk.test(url)) faults.push(`asked for ${url}`);
    });
    const page = await context.newPage();
    const noteLoad = (request, why) => {
      const isFile = ["script", "stylesheet", "font", "image"].includes(request.resourceType());
      // Leaving a page aborts whatever it was still loading.
      if (isFile && why !== "net::ERR_ABORTED" && !mayFail.test(request.url())) faults.push(`${request.url()}: ${why}`);
    };
    page.on("requestfailed", (request) => noteLoad(request, request.failure().errorText));
    page.on("response", (response) => response.status() >= 400 && noteLoad(response.request(), response.status()));
    // The console cannot tell a missing file from a form that a test had refused on purpose.
    const note = (text) =>
      /^Failed to (load resource|fetch dynamically)/.test(text) ||
      mayFail.test(text) ||
      faults.push(`${page.url()}: ${text}`);
    page.on("pageerror", (error) => note(error.message));
    page.on("console", (message) => message.type() === "error" && note(message.text()));
    onTestFinished(async () => {
      const seen = [...faults];
      // Chromium may never answer when a tab is closed just as it starts to navigate.
      await Promise.race([context.close().catch(() => {}), setTimeout(5000)]);
      expect(seen).toEqual([]);
    });
    return page;
  };
}

export function hydrated(page) {
  return page.waitForSelector("html[data-hydrated]", { state: "attached" });
}

export function settled(page) {
  return page.waitForSelector("html:not(.first-screen, .stand-ins)", { state: "attached" });
}

/** Holds the page's scripts back until the function that it gives is called. */
export async function holdScripts(page) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route("**/assets/*.js", (route) => promise.then(() => route.continue().catch(() => {})));
  onTestFinished(resolve);
  return resolve;
}

export async function openPage(page, url) {
  await page.goto(url);
  await hydrated(page);
}

/** For a tab that checks many pages, as axe is then sent and compiled once. */
export function addAxeToEachPage(page) {
  return page.addInitScript(axeSource);
}

export async function axeFindings(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  return page.evaluate(async () => {
    // Half under the sticky header, any control would count as too small.
    scrollTo({ top: 0, behavior: "instant" });
    await new Promise(requestAnimationFrame);
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const options = { resultTypes: ["violations"], selectors: false, rules: { "target-size": { enabled: true } } };
    const { violations } = await window.axe.run(options);
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 160)).join(" | ")}`);
  });
}

export function scrollsSideways(page) {
  return page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
}

export function focusedText(page) {
  return page.evaluate(() => document.activeElement.textContent);
}
