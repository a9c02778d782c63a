// Chromium with Lighthouse's phone-sized screen, and its network and processor really slowed.
import { throttling as presets } from "lighthouse/core/config/constants.js";
import { pageFunctions } from "lighthouse/core/lib/page-functions.js";
import puppeteer from "puppeteer-core";
import { CHROMIUM_AS_ROOT, findChromium } from "../../scripts/programs.js";
import { driveTab } from "./tab.js";

/** It can reach loopback only, whatever a measured page links to. */
export async function startSlowPhone(cpuSlowdownMultiplier) {
  const throttling = { ...presets.mobileSlow4G, cpuSlowdownMultiplier };
  const browser = await puppeteer.launch({
    executablePath: await findChromium(),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost", ...CHROMIUM_AS_ROOT],
  });
  const control = await browser.target().createCDPSession();

  /** Each tab has an empty cache. */
  async function inNewTab(work, cookies = []) {
    const context = await browser.createBrowserContext();
    try {
      await context.setCookie(...cookies);
      const blank = { url: "about:blank", browserContextId: context.id, forTab: true };
      const tab = await control.connection().createSession(await control.send("Target.createTarget", blank));
      return await work(await driveTab(tab, throttling));
    } finally {
      await context.close();
    }
  }

  /** Lighthouse's figure for this machine's speed. Its usual slowdown of four expects 1,500 or more. */
  async function benchmarkIndex() {
    const page = await browser.newPage();
    return Math.round(await page.evaluate(pageFunctions.computeBenchmarkIndex).finally(() => page.close()));
  }

  const port = Number(new URL(browser.wsEndpoint()).port);
  return { throttling, port, inNewTab, benchmarkIndex, close: () => browser.close() };
}
