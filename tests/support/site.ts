import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { afterAll, beforeEach, onTestFinished } from "vitest";
import { startSite } from "~/cli/start-up/start";
import { readSettings, SAMPLE_CONTENT } from "~/config/settings";
import { listRequests } from "~/store/requests";
import { MORNING } from "./clock";

/** A copy of the sample content, with each named file passed through its function. */
function editedContent(folder, edits) {
  const content = join(folder, "content");
  cpSync(SAMPLE_CONTENT, content, { recursive: true });
  for (const [file, edit] of Object.entries(edits)) {
    writeFileSync(join(content, file), edit(readFileSync(join(content, file), "utf8")));
  }
  return content;
}

/** The real server on a free port with an empty database. Set `site.now` to move its clock. */
export async function runSite({ env = {}, edits = null, now = MORNING } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "dental-"));
  const contentDir = edits ? editedContent(folder, edits) : SAMPLE_CONTENT;
  const settings = readSettings({ PORT: "0", DATA_DIR: join(folder, "data"), CONTENT_DIR: contentDir, ...env });
  const site = { now, settings, logs: [], told: [] };
  const running = await startSite(settings, {
    clock: () => site.now,
    log: pino({}, { write: (line) => site.logs.push(line) }),
    tell: (line) => site.told.push(line),
  });

  return Object.assign(site, {
    url: running.address,
    server: running.server,
    stored: () => [...listRequests(running.server.db)],
    get: (path, headers = {}) => fetch(running.address + path, { headers, redirect: "manual" }),
    /** Posts a form as a browser without scripts does. A list gives a field several values. */
    post(path, fields, headers = {}) {
      const pairs = Object.entries(fields).flatMap(([name, value]) => [value].flat().map((one) => [name, one]));
      return fetch(running.address + path, {
        method: "POST",
        body: new URLSearchParams(pairs),
        headers,
        redirect: "manual",
      });
    },
    async stop() {
      await running.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  });
}

/** A site that stops when the test ends. */
export async function siteForTest(options) {
  const site = await runSite(options);
  onTestFinished(site.stop);
  return site;
}

/** One site for a file whose tests only send forms. Each test starts at MORNING, and `stored` gives only its own. */
export async function siteForFile() {
  const site = await runSite({ env: { RATE_LIMIT: "0" } });
  afterAll(site.stop);
  const { stored } = site;
  beforeEach(() => {
    const earlier = new Set(stored().map(({ id }) => id));
    site.stored = () => stored().filter(({ id }) => !earlier.has(id));
    site.now = MORNING;
  });
  return site;
}
