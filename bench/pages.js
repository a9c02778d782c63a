// Every layout in Lighthouse's mobile profile, beside an empty page and any peers.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { applied, simulated } from "./lighthouse.js";
import { launchChromium } from "./support/chromium.js";
import { phoneSizedPhoto, realClinic, replaceDrawings } from "./support/clinic.js";
import { medians, ratio, report } from "./support/measure.js";
import { freePort, inScratchFolder, run, serve, start } from "./support/site.js";
import { timeTaps, timeToHydrate } from "./taps.js";

const EMPTY = "an empty page";
const TREATMENT = "/services/painless-rct-in-nagpur";
const ARTICLE = "/blog/root-canal-treatment-cost-nagpur";
const PATHS = {
  server: [
    ...[
      "/",
      "/about",
      "/services",
      TREATMENT,
      "/services/dental-veneers-in-nagpur",
      "/clinics",
      "/gallery",
      "/blog",
      ARTICLE,
    ],
    ...[
      "/emergency",
      "/dental-ads",
      "/sitemap",
      "/privacy-policy",
      "/contact",
      "/book-appointment",
      "/appointment-request",
    ],
    ...["/appointment-booking", "/mr", "/mr/book-appointment", "/hi", "/hi/services"],
  ],
  export: ["/", TREATMENT, "/book-appointment"],
  photos: ["/", TREATMENT, "/gallery", ARTICLE],
};

const host = (folder, port = 0) => start([join(import.meta.dirname, "support/static-host.js"), folder, String(port)]);

const SITES = {
  server: (cwd) => realClinic(cwd).then(() => serve(cwd)),
  async export(cwd) {
    const port = await freePort();
    await realClinic(cwd);
    await run(cwd, ["export", "public"], { SITE_URL: `http://127.0.0.1:${port}` });
    return host(join(cwd, "public"), port);
  },
  async photos(cwd) {
    await realClinic(cwd);
    await replaceDrawings(cwd, await phoneSizedPhoto());
    return serve(cwd);
  },
  async empty(cwd) {
    await writeFile(
      join(cwd, "index.html"),
      '<!DOCTYPE html><html lang="en"><meta name="viewport" content="width=device-width"><title>Empty</title><h1>Empty</h1>',
    );
    return host(cwd);
  },
};

function row(figures, empty) {
  const { lcp, simulatedLcp, blocking, shift, transfer, script, hydrated } = figures;
  return {
    "LCP, ms": Math.round(lcp),
    "× empty": ratio(lcp, empty.lcp),
    "simulated ×": ratio(simulatedLcp, empty.simulatedLcp),
    "blocking, ms": Math.round(blocking),
    shift: Number(shift.toFixed(3)),
    kB: Math.round(transfer),
    "script kB": Math.round(script),
    scores: ["performance", "accessibility", "best-practices", "seo"].map((name) => figures[name]).join(" "),
    ...(hydrated && { "hydrated, ms": Math.round(hydrated) }),
  };
}

async function measure(targets, { runs }, serverUrl) {
  const { browser, port } = await launchChromium();
  const results = new Map(targets.map(({ name }) => [name, []]));
  const taps = [];
  // The browser's first page is always its slowest.
  await applied(targets[0].url, port);
  // Each round visits every page, so that a slow spell on the machine falls on all alike.
  for (let round = 0; round < runs; round++) {
    for (const { name, url } of targets) {
      process.stderr.write(`Round ${round + 1} of ${runs}: ${name}\n`);
      const isHome = new URL(url).pathname === "/";
      const figures = { ...(await simulated(url, port, round === 0)), ...(await applied(url, port)) };
      results.get(name).push({ ...figures, hydrated: isHome ? await timeToHydrate(browser, url) : undefined });
    }
    if (serverUrl) taps.push(await timeTaps(browser, serverUrl));
  }
  await browser.close();

  const empty = medians(results.get(EMPTY));
  report(
    `Pages: medians of ${runs}`,
    Object.fromEntries([...results].map(([name, all]) => [name, row(medians(all), empty)])),
  );
  if (serverUrl)
    report(
      "Taps, in ms",
      Object.fromEntries(Object.entries(medians(taps)).map(([name, time]) => [name, Math.round(time)])),
    );
}

export function benchPages(options) {
  return inScratchFolder(async (folder) => {
    const ours = Object.entries(PATHS)
      .flatMap(([site, paths]) => paths.map((path) => ({ name: `${site} ${path}`, site, path })))
      .filter(({ name }) => options.only.test(name));
    const running = {};
    try {
      for (const site of new Set(["empty", ...ours.map((target) => target.site)])) {
        await mkdir(join(folder, site));
        running[site] = await SITES[site](join(folder, site));
      }
      const targets = [
        { name: EMPTY, url: running.empty.url },
        ...options.peers,
        ...ours.map(({ name, site, path }) => ({ name, url: running[site].url + path })),
      ];
      await measure(targets, options, running.server?.url);
    } finally {
      await Promise.all(Object.values(running).map((site) => site.stop()));
    }
  });
}
