// How starting, saving, search, check and export grow with the content.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { brotliCompressSync } from "node:zlib";
import { phoneSizedPhoto, realClinic } from "./support/clinic.js";
import { median, milliseconds, ratio, report } from "./support/measure.js";
import { inScratchFolder, run, serve } from "./support/site.js";

const SEARCHES = 20;
const PASSWORD = "three unrelated words";
const PIECE = 512 * 1024;

/** Adds copies of the sample's articles. The first copies each have a photo for a cover. */
async function grow(content, articles, photos, photo) {
  const samples = await readdir(join(content, "articles"));
  for (let index = 0; index < articles - samples.length; index++) {
    let text = await readFile(join(content, "articles", samples[index % samples.length]), "utf8");
    if (index < photos) {
      await writeFile(join(content, `pictures/${index}.jpg`), Buffer.concat([photo, Buffer.from(`${index}`)]));
      text = text.replace(/^cover: .*/m, `cover: ${index}.jpg`);
    }
    await writeFile(join(content, `articles/copy-${index}.md`), text.replace(/^title: .*/m, `title: Copy ${index}`));
  }
}

async function timeStart(cwd) {
  let site;
  const time = await milliseconds(async () => {
    site = await serve(cwd);
    await (await fetch(site.url)).text();
  });
  return { ...site, time };
}

/** Each through the addresses that the editor's own script uses. Medians of five. */
async function timeEditor(url, photo) {
  const signIn = {
    method: "POST",
    body: new URLSearchParams({ name: "Bench", password: PASSWORD }),
    redirect: "manual",
  };
  const cookie = (await fetch(`${url}/desk/sign-in`, signIn)).headers.getSetCookie()[0].split(";")[0];
  const get = async (screen) => (await fetch(`${url}/desk/site/${screen}`, { headers: { cookie } })).text();
  const send = async (screen, fields) => {
    const body = new FormData();
    for (const [name, value] of Object.entries(fields)) body.set(name, value);
    const init = fields.intent || fields.piece ? { method: "POST", body } : {};
    return (
      await fetch(`${url}/desk/site/${screen}`, { ...init, headers: { cookie, accept: "application/json" } })
    ).json();
  };
  /** From posting the screen's form with these fields changed, to seeing the words on the page or in the preview. */
  const change = async (screen, fields, page, words, intent = "save") => {
    const { values } = await send(screen, {});
    const after = JSON.stringify({ fields: { ...values.fields, ...fields(values.fields) } });
    return milliseconds(async () => {
      const { html } = await send(screen, { intent, before: JSON.stringify(values), after, focus: "{}" });
      if (!(html ?? (await (await fetch(url + page)).text())).includes(words)) throw new Error("No change shows.");
    });
  };
  const changeFee = (price, intent) =>
    change("fees", () => ({ consultation: { en: String(price) } }), "/fees", `₹${price}`, intent);
  const translate = (mr) => change("clinic", ({ blurb }) => ({ blurb: { ...blurb, mr, checked: ["mr"] } }), "/mr", mr);
  const addArticle = (slug) => {
    const text = { title: slug, excerpt: "Short.", body: `All of ${slug}.`, category: "News", date: "2024-01-01" };
    const fields = Object.fromEntries(Object.entries(text).map(([name, en]) => [name, { en }]));
    return change("articles-new", () => fields, `/blog/${slug}`, text.body);
  };
  const upload = async (round) => {
    const bytes = Buffer.concat([photo, Buffer.from(`upload ${round}`)]);
    for (let offset = 0; offset < bytes.length; offset += PIECE) {
      const piece = new Blob([bytes.subarray(offset, offset + PIECE)]);
      await send("upload", { id: String(round).repeat(32), name: "a.jpg", size: bytes.length, offset, piece });
    }
  };
  const jobs = {
    "open a treatment": () => milliseconds(() => get("treatments/tmj-tmd-in-nagpur")),
    "list the articles": () => milliseconds(() => get("articles")),
    "open Photos": () => milliseconds(() => get("photos")),
    preview: (round) => changeFee(200 + round, "preview"),
    "save English to page": (round) => changeFee(300 + round),
    "save a translation to page": (round) => translate(`नवीन मजकूर ${round}`),
    "save a new article to page": (round) => addArticle(`added-${round}`),
    "add a photo": (round) => milliseconds(() => upload(round)),
  };
  const times = {};
  for (const [name, job] of Object.entries(jobs)) {
    const all = [];
    for (let round = 0; round < 5; round++) all.push(await job(round));
    times[`editor: ${name}, ms`] = median(all);
  }
  return times;
}

async function whileServing(cwd, photo) {
  const { url, stop, time } = await timeStart(cwd);
  const page = async (path) => (await fetch(url + path)).text();
  const kilobytes = async (path) => Math.round(brotliCompressSync(await page(path)).length / 100) / 10;
  const clinic = join(cwd, "content/clinic.yaml");
  try {
    return {
      "next start to first page, ms": time,
      "home page, kB": await kilobytes("/"),
      "blog list, kB": await kilobytes("/blog"),
      [`${SEARCHES} searches, ms`]: await milliseconds(async () => {
        for (let count = 0; count < SEARCHES; count++) await page(`/blog?search=crown&n=${count}`);
      }),
      ...(await timeEditor(url, photo)),
      "hand edit to page, ms": await milliseconds(async () => {
        await writeFile(clinic, (await readFile(clinic, "utf8")).replace(/^name: .*/m, "name: Renamed"));
        while (!(await page("/")).includes("Renamed")) await pause(20);
      }),
    };
  } finally {
    await stop();
  }
}

function measure(articles, photos, photo) {
  return inScratchFolder(async (cwd) => {
    const time = (...words) => milliseconds(() => run(cwd, words));
    await realClinic(cwd);
    await grow(join(cwd, "content"), articles, photos, photo);
    await run(cwd, ["staff", "add", "Bench"], {}, PASSWORD);
    const first = await timeStart(cwd);
    await first.stop();
    return {
      articles,
      photos,
      "first start to first page, ms": first.time,
      "first check, converting photos, ms": await time("check"),
      "next check, ms": await time("check"),
      ...(await whileServing(cwd, photo)),
      "first export, ms": await time("export", "public"),
      "next export, ms": await time("export", "public"),
    };
  });
}

export async function benchContent() {
  const photo = await phoneSizedPhoto();
  const [small, large] = [await measure(50, 20, photo), await measure(500, 200, photo)];
  report(
    "Content",
    Object.fromEntries(
      Object.keys(small).map((name) => [
        name,
        { usual: small[name], "ten times": large[name], ratio: ratio(large[name], small[name]) },
      ]),
    ),
  );
}
