// Starts each browser engine behind the same few calls. Playwright drives only its own builds of Firefox and WebKit.
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import { freePort } from "../../bench/support/site.js";
import { CHROMIUM_AS_ROOT, findChromium, findFirefox, findWebKit } from "../../scripts/programs.js";
import { listenOnLoopback } from "./loopback";
import { webDriverSession } from "./web-driver";

const SIZE = { width: 500, height: 800 };

/** Browsers call their makers unasked. All but loopback goes to this proxy, which hangs up. */
const proxy = new URL(await listenOnLoopback(createServer((socket) => socket.destroy()).unref()));

async function byPuppeteer(options) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: SIZE, timeout: 90_000 });
  const page = await browser.newPage();
  return {
    goTo: (url) => page.goto(url, { timeout: 60_000 }),
    run: (script, ...values) => page.evaluate(script, ...values),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    stop: () => browser.close(),
  };
}

function startChromium(executablePath) {
  // Puppeteer can lose track of a page that was laid out ahead. prefetch.test.ts covers those.
  const own = [`--proxy-server=${proxy.host}`, "--disable-quic", "--disable-features=Prerender2"];
  return byPuppeteer({ executablePath, args: [...own, ...CHROMIUM_AS_ROOT] });
}

function startFirefox(executablePath) {
  const extraPrefsFirefox = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": Number(proxy.port),
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": Number(proxy.port),
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.disabled": true,
  };
  return byPuppeteer({ browser: "firefox", executablePath, extraPrefsFirefox });
}

/** Its driver may never answer as the browser starts, so that is tried afresh. */
async function startWebKit(driverPath, triesLeft = 2) {
  const port = await freePort();
  // The shell ends its own group, display and browser included, when its input closes: so also if the run is killed.
  const script = 'xvfb-run -a "$0" --port="$1" & read _; kill 0';
  const driver = spawn("sh", ["-c", script, driverPath, port], { detached: true, stdio: ["pipe", "ignore", "ignore"] });
  const end = () => driver.stdin.end();
  try {
    const address = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => fetch(`${address}/status`), { timeout: 60_000, interval: 100 });
    const capabilities = {
      proxy: { proxyType: "manual", httpProxy: proxy.host, sslProxy: proxy.host, noProxy: ["127.0.0.1"] },
    };
    const session = await webDriverSession(address, capabilities, SIZE);
    return { ...session, stop: () => session.stop().finally(end) };
  } catch (error) {
    end();
    if (triesLeft > 0) return startWebKit(driverPath, triesLeft - 1);
    throw error;
  }
}

/** `program` is missing where the machine lacks the engine. */
export const ENGINES = [
  { name: "Chromium", program: await findChromium(), start: startChromium },
  { name: "Firefox", program: findFirefox(), start: startFirefox },
  { name: "WebKit", program: findWebKit(), start: startWebKit },
];
