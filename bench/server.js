// The server's rates, start-up and memory, on loopback.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import autocannon from "autocannon";
import { median, milliseconds, ratio, report } from "./support/measure.js";
import { booking, inScratchFolder, run, serve, start } from "./support/site.js";

const SECONDS = 5;
const BROWSER = { "accept-encoding": "gzip, br" };

async function rate(url, options = {}) {
  const { requests, duration, errors } = await autocannon({
    url,
    connections: 20,
    duration: SECONDS,
    headers: BROWSER,
    ...options,
  });
  if (errors > 0) throw new Error(`${errors} requests to ${url} failed.`);
  return Math.round(requests.total / duration);
}

const megabytes = (pid) => Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024);

/** In turns, so that whatever else the machine is doing weighs on all alike. The first round only warms them up. */
async function formRates(sites) {
  const rates = sites.map(() => []);
  for (let round = 0; round < 4; round++)
    for (const [index, { url }] of sites.entries())
      rates[index].push(await rate(`${url}/book-appointment`, { duration: 3 }));
  return Object.fromEntries(sites.map(({ name }, index) => [`${name}, forms a second`, median(rates[index].slice(1))]));
}

async function pageRates({ url }) {
  await rate(url, { duration: 1 });
  const bare = await start([join(import.meta.dirname, "support/bare-server.js"), url]);
  const bareRate = await rate(bare.url).finally(bare.stop);
  const homeRate = await rate(url);
  return {
    "bare node:http, a second": bareRate,
    "home page, a second": homeRate,
    "home page, share of bare": ratio(homeRate, bareRate),
  };
}

async function saveRate({ url }, cwd) {
  let count = 0;
  const post = {
    method: "POST",
    headers: { "content-type": "application/x-www-form-urlencoded" },
    setupRequest: (request) => ({ ...request, body: String(booking(count++)) }),
  };
  // The readers connect first, like a proxy's open connections. Node takes only one new one between batches of posts.
  const [read] = await Promise.all([
    rate(url, { connections: 10 }),
    rate(`${url}/book-appointment`, { connections: 50, requests: [post] }),
  ]);
  const saved = JSON.parse(await run(cwd, ["requests", "--json"])).length;
  return { "requests saved, a second": Math.round(saved / SECONDS), "pages read meanwhile, a second": read };
}

/** Real pages with made-up queries, searches and unknown paths, none of them twice. */
async function memoryOverVariedAddresses({ url, pid }) {
  const kinds = [
    "/?gclid=",
    "/about?utm_source=",
    "/services?x=",
    "/blog/",
    "/missing-",
    "/mr?x=",
    "/clinics?x=",
    "/blog?search=",
    "/services/invisalign?x=",
    "/gallery?x=",
  ];
  let count = 0;
  const requests = [{ setupRequest: (request) => ({ ...request, path: kinds[count % kinds.length] + count++ }) }];
  const figures = { "memory at start, MB": megabytes(pid) };
  for (const total of [25_000, 50_000, 75_000, 100_000]) {
    await rate(url, { amount: 25_000, requests });
    figures[`memory after ${total} addresses, MB`] = megabytes(pid);
  }
  return figures;
}

export function benchServer({ peers }) {
  return inScratchFolder(async (cwd) => {
    let site;
    const startUp = await milliseconds(async () => {
      site = await serve(cwd);
      await (await fetch(site.url)).text();
    });
    try {
      report("Server", {
        "start-up to first page, ms": startUp,
        ...(await memoryOverVariedAddresses(site)),
        ...(await pageRates(site)),
        ...(await formRates([{ name: "this site", url: site.url }, ...peers])),
        ...(await saveRate(site, cwd)),
      });
    } finally {
      await site.stop();
    }
  });
}
