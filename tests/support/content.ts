import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import sharp from "sharp";
import { expect } from "vitest";
import { ContentDraft } from "~/content/editing/draft";
import { listFolder } from "~/content/folder/listing";
import { saveFiles } from "~/content/folder/save-files";
import { takeSnapshot } from "~/content/folder/snapshot";
import { loadSite } from "~/content/load";
import { publishedBy } from "~/content/localised/articles";
import { NOON } from "./clock";
import { scratchFolder } from "./store";

/** Edits a content folder as its owner would. */
export function contentAt(folder, dataDir) {
  const options = { clock: () => NOON, dataDir };
  const read = (file) => readFile(join(folder, file), "utf8");
  const write = async (file, content) => {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), content);
  };
  return {
    folder,
    options,
    read,
    write,
    remove: (file) => rm(join(folder, file), { recursive: true, force: true }),
    /** Returns the line on which the change starts. */
    async edit(file, from, to) {
      const before = await read(file);
      const at = typeof from === "string" ? before.indexOf(from) : before.search(from);
      expect(at, `${file} holds ${from}`).not.toBe(-1);
      await write(file, before.replace(from, to));
      return before.slice(0, at).split("\n").length;
    },
    async site(more = {}) {
      const loaded = await loadSite(folder, { ...options, ...more });
      expect(loaded.problems).toBeUndefined();
      return loaded.site;
    },
    draft: async () => new ContentDraft(await takeSnapshot(folder, (await listFolder(folder)).files, new Map())),
    save: (draft) => saveFiles(folder, new Map(draft.changes().map(({ file, after }) => [file, after]))),
    problems: async () => (await loadSite(folder, options)).problems,
  };
}

/** A copy of the sample content in English alone, removed when the test ends. */
export async function sampleCopy() {
  const root = scratchFolder();
  const filter = (path) => !/[\\/]content[\\/](mr|hi)$/.test(path);
  await cp(join(import.meta.dirname, "../../content"), join(root, "content"), { recursive: true, filter });
  return contentAt(join(root, "content"), join(root, "data"));
}

export function article(body, details = {}) {
  const all = { title: "A note", excerpt: "In short.", date: "1 February 2027", category: "News", ...details };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\n`);
  return `---\n${lines.join("")}---\n${body}\n`;
}

/** As a phone held upright saves it: on its side, with a tag that says so and its location. Upright, red is on top. */
export function phonePhoto(width = 2000, height = 1500) {
  const halves = `<rect width="100%" height="100%" fill="blue"/><rect width="50%" height="100%" fill="red"/>`;
  return sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${halves}</svg>`),
  )
    .withExif({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "21/1 9/1 0/1" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
}

/** The sample's articles on the tests' usual day, so that no test holds a count of them. */
export async function sampleArticles() {
  const { site } = await loadSite(join(import.meta.dirname, "../../content"), { clock: () => NOON, dataDir: tmpdir() });
  return publishedBy(site.byLanguage.en.articles, "2027-03-01");
}
