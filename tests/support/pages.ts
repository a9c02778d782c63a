import { afterAll, beforeAll, onTestFinished } from "vitest";
import { openPage } from "./browser";
import { runSite, siteForTest } from "./site";

/** Runs a site for the tests of a file or group, and opens its pages in tabs from `newTab`. */
export function serving(newTab, start = runSite) {
  const running = {};
  let clock;
  beforeAll(async () => {
    const started = await start();
    clock = started.clock ?? started;
    Object.assign(running, started);
  }, 120_000);
  afterAll(() => running.stop());
  /** `now` sets the host's clock as well as the phone's, until the test ends. */
  running.open = async (path, options) => {
    if (options?.now) {
      const before = clock.now;
      clock.now = options.now;
      onTestFinished(() => {
        clock.now = before;
      });
    }
    const page = await newTab(options);
    await openPage(page, running.url + path);
    return page;
  };
  running.html = async (path) => (await fetch(running.url + path)).text();
  return running;
}

/** Serves a sampleCopy() until the test ends. */
export const servingCopy = (content) => siteForTest({ env: { CONTENT_DIR: content.folder } });

export const hrefs = (links) => links.evaluateAll((all) => all.map((link) => link.getAttribute("href")));

/** The structured data in a page. */
export const graphOf = (html) => JSON.parse(/application\/ld\+json">(.*?)<\/script>/.exec(html)[1])["@graph"];
