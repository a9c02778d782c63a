import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { readSettings, SAMPLE_CONTENT } from "~/config/settings";
import { exportSite } from "~/site/export/export-site.server";
import { MORNING } from "./clock";

// Shared by every export in the tests, so that the link previews are drawn once.
const PICTURE_CACHE = join(import.meta.dirname, "../../tmp/export-pictures");

/** Exports on the tests' usual morning, and gives the lines that the command printed. */
export async function exportTo(folder, env = {}) {
  const told = [];
  const settings = readSettings({ CONTENT_DIR: SAMPLE_CONTENT, DATA_DIR: PICTURE_CACHE, ...env });
  await exportSite(folder, settings, { clock: () => MORNING, tell: (line) => told.push(line) });
  return told.join("\n");
}

/** An export behind a file server that reads neither _headers nor _redirects. */
export async function runExport(env = {}) {
  const folder = mkdtempSync(join(tmpdir(), "dental-export-"));
  const told = await exportTo(folder, env);
  const onNoMatch = (_request, response) =>
    response.writeHead(404, { "content-type": "text/html" }).end(readFileSync(join(folder, "404.html")));
  const server = createServer(sirv(folder, { extensions: ["html"], onNoMatch }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    folder,
    told,
    url: `http://127.0.0.1:${server.address().port}`,
    stop() {
      server.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    },
  };
}
