// The desk's pages and the data commands, at 10,000 and at 100,000 requests.
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { runnerImport } from "vite";
import { median, milliseconds, ratio, report } from "./support/measure.js";
import { inScratchFolder, ROOT, run, serve } from "./support/site.js";

const SIZES = [10_000, 100_000];
const ROUNDS = 60;
const DAY = 86_400_000;

const SHAPES = {
  "30 a day, answered": { every: DAY / 30, answered: true },
  // The worst case: the queue, and the 30 days behind the figure, both hold everything.
  "a flood, none answered": { every: 20_000, answered: false },
};

const COMMANDS = [
  ["requests"],
  ["requests", "--json"],
  ["staff", "list"],
  ["backup", "copy.db"],
  ["restore", "copy.db"],
];

const PAGES = {
  Inbox: () => "/desk",
  "Inbox, all": () => "/desk?show=all",
  "Inbox, one status and branch": () => "/desk?show=attended&branch=itwari",
  "Search, name": () => "/desk?search=meera+joshi",
  "Search, Devanagari": () => "/desk?search=मीरा",
  "Search, e-mail": () => "/desk?search=patient5000@example.com",
  "Search, phone": ({ somePhone }) => `/desk?search=0${somePhone}`,
  "Search, ID": ({ oldestId }) => `/desk?search=${oldestId}`,
  "Search, no match": () => "/desk?search=xavier",
  "Day view": () => "/desk/day",
};

async function timed({ url, headers }, path) {
  const start = performance.now();
  const response = await fetch(url + path, { headers, redirect: "manual" });
  const firstByte = performance.now() - start;
  let bytes = 0;
  for await (const chunk of response.body) bytes += chunk.length;
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return { firstByte, all: performance.now() - start, bytes };
}

const rounded = (value) => Number(value.toFixed(1));

async function download(site) {
  let finished = false;
  const file = timed(site, "/desk/requests.csv").finally(() => (finished = true));
  const meanwhile = [];
  while (!finished) meanwhile.push((await timed(site, "/")).all);
  const { firstByte, all, bytes } = await file;
  return {
    MB: rounded(bytes / 1e6),
    "first byte, ms": rounded(firstByte),
    "whole file, ms": Math.round(all),
    "home page meanwhile, ms": rounded(median(meanwhile)),
  };
}

const compared = ([small, large]) => ({
  "10,000, ms": rounded(small),
  "100,000, ms": rounded(large),
  ratio: ratio(large, small),
});

export async function timePages(sites, pages) {
  const table = {};
  for (const [page, pathOf] of Object.entries(pages)) {
    const times = sites.map(() => []);
    // In turns, so that whatever else the machine is doing weighs on both alike.
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, site] of sites.entries()) times[index].push((await timed(site, pathOf(site))).all);
    }
    table[page] = compared(times.map(median));
  }
  return table;
}

async function timeCommands(sites) {
  const table = {};
  for (const words of COMMANDS) {
    const times = [];
    for (const { cwd } of sites) times.push(await milliseconds(() => run(cwd, words)));
    table[words.join(" ")] = compared(times);
  }
  return table;
}

export async function loadFill() {
  // It uses the store's own source, whose imports only Vite can resolve.
  const { module } = await runnerImport(join(ROOT, "bench/support/fill-database.js"), {
    resolve: { alias: { "~": join(ROOT, "src") } },
  });
  return module.fill;
}

/** Fills and serves a site of each size for as long as `work` lasts. `prepare` may give each its own content. */
export async function withSites(folder, shape, work, prepare = () => {}) {
  const fill = await loadFill();
  const sites = [];
  try {
    for (const size of SIZES) {
      const cwd = join(folder, String(size));
      await mkdir(cwd);
      await prepare(cwd);
      sites.push({ cwd, ...fill(join(cwd, "data"), size, shape), ...(await serve(cwd)) });
    }
    await work(sites);
    return sites;
  } finally {
    await Promise.all(sites.map((site) => site.stop()));
  }
}

export async function benchDesk() {
  for (const [name, shape] of Object.entries(SHAPES)) {
    await inScratchFolder(async (folder) => {
      const stopped = await withSites(folder, shape, async (sites) => {
        report(`Desk: ${name}`, await timePages(sites, PAGES));
        report("Spreadsheet", { "10,000": await download(sites[0]), "100,000": await download(sites[1]) });
      });
      if (shape.answered) report("Commands", await timeCommands(stopped));
    });
  }
}
