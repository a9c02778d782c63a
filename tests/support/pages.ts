import { afterAll, beforeAll } from "vitest";
import { openPage } from "./browser";
import { runSite, siteForTest } from "./site";

/** Runs a site for the tests of a file or group, and opens its pages in tabs from `newTab`. */
export function serving(newTab, start = runSite) {
  const running = {};
  beforeAll(async () => Object.assign(running, await start()), 120_000);
  afterAll(() => running.stop());
  running.open = async (path, options) => {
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
