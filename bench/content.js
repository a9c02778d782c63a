// How loading, saving, search and export grow with the content. Run `npm run build` first.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { brotliCompressSync } from "node:zlib";
import sharp from "sharp";

const ROOT = join(import.meta.dirname, "..");
const COMMAND = join(ROOT, "bin/dental-site.js");
const SEARCHES = 20;

const noise = { type: "gaussian", mean: 128, sigma: 40 };
const grain = await sharp({ create: { width: 1000, height: 750, channels: 3, background: "grey", noise } })
  .png()
  .toBuffer();
const twelveMegapixels = await sharp(grain).resize(4000, 3000).jpeg({ quality: 85 }).toBuffer();

/** The sample, with copies of its articles. The first copies each have a photo for a cover. */
async function grow(content, articles, photos) {
  await cp(join(ROOT, "content"), content, { recursive: true });
  const samples = await readdir(join(content, "articles"));
  for (let index = 0; index < articles - samples.length; index++) {
    let text = await readFile(join(content, "articles", samples[index % samples.length]), "utf8");
    if (index < photos) {
      await writeFile(
        join(content, `pictures/${index}.jpg`),
        Buffer.concat([twelveMegapixels, Buffer.from(`${index}`)]),
      );
      text = text.replace(/^cover: .*/m, `cover: ${index}.jpg`);
    }
    await writeFile(join(content, `articles/copy-${index}.md`), text.replace(/^title: .*/m, `title: Copy ${index}`));
  }
}

async function milliseconds(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

async function whileServing(cwd) {
  const started = performance.now();
  const server = spawn(process.execPath, [COMMAND, "serve"], {
    cwd,
    env: { PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    let url;
    for await (const line of createInterface(server.stdout)) {
      url = /running at (\S+)/.exec(line)?.[1];
      if (url) break;
    }
    const start = Math.round(performance.now() - started);
    const page = async (path) => (await fetch(url + path)).text();
    const kilobytes = async (path) => Math.round(brotliCompressSync(await page(path)).length / 100) / 10;
    const clinic = join(cwd, "content/clinic.yaml");
    return {
      "start, ms": start,
      "home page, kB": await kilobytes("/"),
      "blog list, kB": await kilobytes("/blog"),
      [`${SEARCHES} searches, ms`]: await milliseconds(async () => {
        for (let count = 0; count < SEARCHES; count++) await page(`/blog?search=crown&n=${count}`);
      }),
      "save to page, ms": await milliseconds(async () => {
        await writeFile(clinic, (await readFile(clinic, "utf8")).replace(/^name: .*/m, "name: Renamed"));
        while (!(await page("/")).includes("Renamed")) await pause(20);
      }),
    };
  } finally {
    await once(server.kill() && server, "exit");
  }
}

async function measure(articles, photos) {
  const cwd = await mkdtemp(join(tmpdir(), "dental-bench-"));
  const run = (...words) =>
    milliseconds(() => promisify(execFile)(process.execPath, [COMMAND, ...words], { cwd, env: {} }));
  try {
    await grow(join(cwd, "content"), articles, photos);
    return {
      articles,
      photos,
      "first check, ms": await run("check"),
      "next check, ms": await run("check"),
      ...(await whileServing(cwd)),
      "export, ms": await run("export", "public"),
    };
  } finally {
    await rm(cwd, { recursive: true });
  }
}

const [small, large] = [await measure(50, 20), await measure(500, 200)];
console.table(Object.fromEntries(Object.keys(small).map((name) => [name, { small: small[name], large: large[name] }])));
