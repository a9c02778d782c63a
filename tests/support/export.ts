import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readSettings, SAMPLE_CONTENT } from "~/config/settings";
import { exportSite } from "~/site/export/export-site.server";
import { MORNING } from "./clock";
import { startHost } from "./static-hosts";

// Shared by every export in the tests, so that the link previews are drawn once.
const PICTURE_CACHE = join(import.meta.dirname, "../../tmp/export-pictures");

/** Exports on the tests' usual morning, and gives the lines that the command printed. */
export async function exportTo(folder, env = {}) {
  const told = [];
  const settings = readSettings({ CONTENT_DIR: SAMPLE_CONTENT, DATA_DIR: PICTURE_CACHE, ...env });
  await exportSite(folder, settings, { clock: () => MORNING, tell: (line) => told.push(line) });
  return told.join("\n");
}

/** An export behind one of the stand-in hosts: by default, one that reads neither _headers nor _redirects. */
export async function runExport(env = {}, hostName = "GitHub Pages") {
  const folder = mkdtempSync(join(tmpdir(), "dental-export-"));
  const told = await exportTo(folder, env);
  const host = await startHost(hostName, folder);
  return {
    folder,
    told,
    url: host.url,
    clock: host.clock,
    stop() {
      host.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
