import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/programs.js";
import { freePort } from "./site.js";

/** It can reach loopback only, whatever a measured page links to. */
export async function launchChromium() {
  const port = await freePort();
  const args = [
    `--remote-debugging-port=${port}`,
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  ];
  return { port, browser: await chromium.launch({ executablePath: await findChromium(), args }) };
}
