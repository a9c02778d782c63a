// Every layout on a slow phone, beside an empty page and any peers.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { loadFill } from "./desk.js";
import { timeFirstVisit } from "./first-visit.js";
import { audit } from "./lighthouse.js";
import { phoneSizedPhoto, photosIn, realClinic, replaceDrawings } from "./support/clinic.js";
import { medians, ratio, report } from "./support/measure.js";
import { freePort, inScratchFolder, run, serve, start } from "./support/site.js";
import { startSlowPhone } from "./support/slow-phone.js";
import { timeTaps } from "./taps.js";

const EMPTY = "an empty page";
const TREATMENT = "/services/painless-rct-in-nagpur";
const DAY = 86_400_000;
const PATHS = {
  photos: [
    ...["/", "/about", "/services", TREATMENT, "/gallery", "/blog", "/blog/root-canal-treatment-cost-nagpur"],
    ...["/clinics", "/emergency", "/dental-ads", "/privacy-policy", "/contact", "/appointment-request"],
    ...["/mr", "/mr/book-appointment", "/hi", "/hi/services"],
  ],
  export: ["/"],
  drawings: ["/"],
  desk: ["/desk", "/desk/diary", "/desk/diary?view=week", "/desk/site", "/desk/site/pages/home"],
};

const host = (folder, port = 0) => start([join(import.meta.dirname, "support/static-host.js"), folder, String(port)]);

async function clinicWithPhotos(cwd, photos) {
  await realClinic(cwd);
  await replaceDrawings(cwd, ...photos);
}

const SITES = {
  async photos(cwd, photos) {
    await clinicWithPhotos(cwd, photos);
    // This converts them, which would otherwise go on beside the first runs.
    await run(cwd, ["check"], { DATA_DIR: join(cwd, "../data") });
    return serve(cwd, { DATA_DIR: join(cwd, "../data") });
  },
  async export(cwd, photos) {
    const port = await freePort();
    await clinicWithPhotos(cwd, photos);
    await run(cwd, ["export", "public"], { SITE_URL: `http://127.0.0.1:${port}`, DATA_DIR: join(cwd, "../data") });
    return host(join(cwd, "public"), port);
  },
  drawings: (cwd) => realClinic(cwd).then(() => serve(cwd)),
  async desk(cwd) {
    await realClinic(cwd);
    const { headers } = (await loadFill())(join(cwd, "data"), 10_000, { every: DAY / 30, answered: true });
    const site = await serve(cwd);
    const [name, value] = headers.cookie.split("=");
    return { ...site, cookies: [{ name, value, domain: new URL(site.url).hostname, path: "/" }] };
  },
  async empty(cwd) {
    await writeFile(
      join(cwd, "index.html"),
      '<!DOCTYPE html><html lang="en"><meta name="viewport" content="width=device-width"><title>Empty</title><h1>Empty</h1>',
    );
    return host(cwd);
  },
};

function row({ lcp, blocking, shift, html, transfer, script, hydrated }, empty) {
  return {
    "LCP, ms": Math.round(lcp),
    "× empty": ratio(lcp, empty.lcp),
    "blocking, ms": Math.round(blocking),
    shift: Number(shift.toFixed(3)),
    "HTML kB": Math.round(html),
    "script kB": Math.round(script),
    "all kB": Math.round(transfer),
    ...(hydrated && { "hydrated, ms": Math.round(hydrated) }),
  };
}

const mapValues = (entries, change) => Object.fromEntries([...entries].map(([name, value]) => [name, change(value)]));

async function reportPages(phone, targets, runs) {
  const results = new Map(targets.map(({ name }) => [name, []]));
  // A server renders and compresses a page on its first request, and the browser's first page is always its slowest.
  for (const { url } of targets) await (await fetch(url, { headers: { "accept-encoding": "br" } })).arrayBuffer();
  await timeFirstVisit(phone, targets[0].url);
  const speeds = [];
  // Each round visits every page, so that a slow spell on the machine falls on all alike.
  for (let round = 1; round <= runs; round++) {
    speeds.push(await phone.benchmarkIndex());
    for (const { name, url, cookies } of targets) {
      process.stderr.write(`Round ${round} of ${runs}: ${name}\n`);
      results.get(name).push(await timeFirstVisit(phone, url, cookies));
    }
  }
  const empty = medians(results.get(EMPTY));
  report(
    `Pages: medians of ${runs}, CPU slowed ${phone.throttling.cpuSlowdownMultiplier} times, BenchmarkIndex ${speeds.join(", ")}`,
    mapValues(results, (all) => row(medians(all), empty)),
  );
}

async function measure(targets, { runs, peers, cpuSlowdown }, origin) {
  const phone = await startSlowPhone(cpuSlowdown);
  try {
    await reportPages(phone, targets, runs);
    if (!origin) return;
    const taps = [];
    while (taps.length < runs) taps.push(await timeTaps(phone, origin));
    report(`Taps, in ms: medians of ${runs}`, mapValues(Object.entries(medians(taps)), Math.round));
    const audits = {};
    for (const { name, url } of [targets[0], ...peers, { name: "photos /", url: origin }])
      audits[name] = await audit(phone, url);
    report("Lighthouse, with applied throttling: one run", audits);
  } finally {
    await phone.close();
  }
}

export async function benchPages(options) {
  const photos = options.photos ? await photosIn(options.photos) : [await phoneSizedPhoto()];
  await inScratchFolder(async (folder) => {
    const ours = Object.entries(PATHS)
      .flatMap(([site, paths]) => paths.map((path) => ({ name: `${site} ${path}`, site, path })))
      .filter(({ name }) => options.only.test(name));
    const running = {};
    try {
      for (const site of new Set(["empty", ...ours.map((target) => target.site)])) {
        await mkdir(join(folder, site));
        running[site] = await SITES[site](join(folder, site), photos);
      }
      const targets = [
        { name: EMPTY, url: running.empty.url },
        ...options.peers,
        ...ours.map(({ name, site, path }) => ({ ...running[site], name, url: running[site].url + path })),
      ];
      await measure(targets, options, running.photos?.url);
    } finally {
      await Promise.all(Object.values(running).map((site) => site.stop()));
    }
  });
}
