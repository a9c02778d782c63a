import { existsSync } from "node:fs";
import { readdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { article, phonePhoto, sampleCopy } from "../../tests/support/content";
import { withTexts } from "./folder/snapshot";
import { watchSite } from "./watch";

async function watching(content, more = {}) {
  const watched = await watchSite(content.folder, { ...content.options, ...more });
  onTestFinished(() => watched.close());
  return watched;
}

test("a save shows, also by rename or in a new folder", async () => {
  const content = await sampleCopy();
  const watched = await watching(content);
  await content.write(".saving", (await content.read("clinic.yaml")).replace("Nagpur Family Dental", "Lotus"));
  await rename(join(content.folder, ".saving"), join(content.folder, "clinic.yaml"));
  await expect.poll(() => watched.current().byLanguage.en.clinic.name).toBe("Lotus");

  await content.write("pictures/new/a.svg", await content.read("pictures/logo.svg"));
  await content.write("articles/a.md", article("Words.", { cover: "new/a.svg" }));
  await expect.poll(() => watched.current().byLanguage.en.articles[0].cover?.src).toMatch(/^\/pictures\/a-/);
});

test("a broken file leaves the last good site up, across a restart too, until it is mended", async () => {
  const content = await sampleCopy();
  const changes = [];
  const watched = await watching(content, {
    onChange: (problems, applied) => changes.push([problems.length, applied]),
  });
  await content.edit("clinic.yaml", "+91 00000 00000", "12345");
  await expect.poll(() => watched.problems()).toMatchObject([{ file: "clinic.yaml" }]);
  await watched.close();

  const restarted = await watching(content);
  expect(restarted.current().byLanguage).toEqual(watched.current().byLanguage);
  expect(restarted.current().byLanguage.en.clinic.phone).toBe("+91-0000000000");
  expect([restarted.problems().length, changes]).toEqual([1, [[1, false]]]);

  await content.edit("clinic.yaml", "12345", "9000000001");
  await expect.poll(() => restarted.current().byLanguage.en.clinic.phone).toBe("+91-9000000001");
  expect(restarted.problems()).toEqual([]);
});

test("a broken file keeps its last good text, and holds back no other file", async () => {
  const content = await sampleCopy();
  await content.write("articles/a.md", article("First words."));
  const watched = await watching(content);
  const { logo } = watched.current();
  await content.write("articles/a.md", article("Second words.", { date: "soon" }));
  await content.write("articles/b.md", "No details");
  await content.write("pictures/logo.svg", "<svg");
  await content.remove("pages/privacy.md");
  await content.edit("clinic.yaml", "Nagpur Family Dental", "Lotus");

  await expect.poll(() => watched.current().byLanguage.en.clinic.name).toBe("Lotus");
  const { articles, pages } = watched.current().byLanguage.en;
  expect(articles.filter(({ slug }) => slug.length === 1)).toMatchObject([{ text: "First words." }]);
  expect([watched.current().logo, Boolean(pages.privacy)]).toEqual([logo, true]);
  expect(watched.problems()).toHaveLength(4);
});

test("a page stays when the one that it links to or features is removed", async () => {
  const content = await sampleCopy();
  await content.write("articles/a.md", article("[Read](/services/painless-rct-in-nagpur) [this](javascript:x)"));
  await content.remove("services/painless-rct-in-nagpur.yaml");
  const { articles, pages } = (await watching(content)).current().byLanguage.en;
  expect(articles.find(({ slug }) => slug === "a").html).not.toMatch(/href="(?!#")/);
  expect(Object.values(pages)).not.toContain(undefined);
  expect(Object.values(pages)).not.toContain(null);
});

test("the saved copy outlives the cache and a move of the folder", async () => {
  const content = await sampleCopy();
  await (await watching(content)).close();
  await content.edit("clinic.yaml", "+91 00000 00000", '"12345');
  await rm(join(content.options.dataDir, "cache"), { recursive: true, force: true });
  const folder = `${content.folder}-moved`;
  await rename(content.folder, folder);
  expect((await watching({ ...content, folder })).current().byLanguage.en.clinic.phone).toBe("+91-0000000000");
});

test("another clinic's saved copy is never used, even in the same folder", async () => {
  const content = await sampleCopy();
  await (await watching(content)).close();
  await content.edit("clinic.yaml", "Nagpur Family Dental", "Lotus");
  await content.edit("clinic.yaml", "+91 00000 00000", "12345");
  expect(await watchSite(content.folder, content.options)).toMatchObject({ problems: [{ file: "clinic.yaml" }] });
});

test("a data folder that cannot be written costs only the photos that are not yet converted", async () => {
  const content = await sampleCopy();
  await writeFile(content.options.dataDir, "");
  await content.write("pictures/a.jpg", await phonePhoto(400, 300));
  await content.edit("gallery.yaml", "clinic/reception.svg", "a.jpg");
  const watched = await watching(content);
  await expect.poll(() => watched.problems()).toMatchObject([{ message: expect.stringContaining("cannot be stored") }]);
  expect(watched.current().byLanguage.en.gallery[0].picture.kind).toBe("drawing");
});

test("the years are counted again at India's midnight", async () => {
  const content = await sampleCopy();
  await content.edit("clinic.yaml", /blurb: .*/, "blurb: {clinic.years} years");
  let now = Date.parse("2027-12-31T23:59+05:30");
  const watched = await watching(content, { clock: () => now });
  expect(watched.current().byLanguage.en.clinic.blurb).toBe("41 years");
  now += 60_000;
  await expect.poll(() => watched.current().byLanguage.en.clinic.blurb).toBe("42 years");
});

test("the site starts before its photos are converted, and a visitor's photo is made when asked for", async () => {
  const content = await sampleCopy();
  await content.write("pictures/a.jpg", await phonePhoto(400, 300));
  await content.edit("gallery.yaml", "clinic/reception.svg", "a.jpg");
  const site = (await watching(content)).current();
  const { src } = site.byLanguage.en.gallery[0].picture;
  expect(existsSync(join(content.options.dataDir, "cache", basename(src)))).toBe(false);
  expect(String((await site.files.get(src).read()).subarray(8, 12))).toBe("WEBP");
});

test("a photo that proves damaged is reported, and the content before it returns", async () => {
  const content = await sampleCopy();
  const watched = await watching(content);
  const photo = await phonePhoto();
  await content.write("pictures/a.jpg", photo.subarray(0, 9000));
  await content.edit("gallery.yaml", "clinic/reception.svg", "a.jpg");
  await expect.poll(() => watched.problems()).toMatchObject([{ message: expect.stringContaining("a.jpg is damaged") }]);
  expect(watched.current().byLanguage.en.gallery[0].picture.kind).toBe("drawing");

  await content.write("pictures/a.jpg", photo);
  await expect.poll(() => watched.current().byLanguage.en.gallery[0].picture.kind).toBe("photo");
  expect(watched.problems()).toEqual([]);
});

test("a replaced photo leaves the cache, but not while it stands in for a damaged one", async () => {
  const content = await sampleCopy();
  await content.write("pictures/a.jpg", await phonePhoto(400, 300));
  await content.edit("gallery.yaml", "clinic/reception.svg", "a.jpg");
  const watched = await watching(content);
  const shown = () => basename(watched.current().byLanguage.en.gallery[0].picture.src);
  const cached = () => readdir(join(content.options.dataDir, "cache")).catch(() => []);
  const first = shown();
  await expect.poll(cached).toEqual([first]);

  await content.write("pictures/a.jpg", "damaged");
  await expect.poll(() => watched.problems()).toHaveLength(1);
  expect(await cached()).toEqual([first]);

  await content.write("pictures/a.jpg", await phonePhoto(300, 200));
  await expect.poll(shown).not.toBe(first);
  await expect.poll(cached).toEqual([shown()]);
});

const TRANSLATION = ["mr/clinic.yaml", "blurb: नवीन\n"];

/** Checks the texts and saves them, as the editor does. Resolves to the site that the check made. */
function checkAndSave(watched, texts, alsoIn) {
  return watched.open(async ({ snapshot, read, save }) => {
    const { site } = read(withTexts(snapshot, texts), alsoIn);
    expect(await save(new Map(texts))).toBe(true);
    return site;
  });
}

test("a saved translation or new file shows as it was checked, and as a restart reads it", async () => {
  const content = await sampleCopy();
  const watched = await watching(content);
  expect(await checkAndSave(watched, [TRANSLATION], ["mr"])).toBe(watched.current());
  for (const name of ["b", "a"]) {
    const page = [`pages/${name}.md`, `---\ntitle: ${name}\n---\nWords.`];
    expect(await checkAndSave(watched, [page], ["en"])).toBe(watched.current());
  }
  expect(watched.current().byLanguage).toEqual((await watching(content)).current().byLanguage);
});

test("a language that was read only for the check stays off", async () => {
  const content = await sampleCopy();
  const watched = await watching(content);
  const real = (await content.read("clinic.yaml"))
    .replace(/^name: .*/m, "name: Lotus")
    .replace(/^phone: .*/m, "phone: +91 90000 00001")
    .replace(/^email: .*/m, "email: desk@clinic.test");
  const checked = await checkAndSave(watched, [["clinic.yaml", real], TRANSLATION], ["mr"]);
  expect([checked, watched.current()].map(({ byLanguage }) => Object.keys(byLanguage))).toEqual([["en", "mr"], ["en"]]);
});

test("a hand edit during a save stops it in the same file, and is taken in and reported in another", async () => {
  const content = await sampleCopy();
  const byHand = [];
  const watched = await watching(content, { onHandEdit: (changes) => byHand.push(...changes.map(({ file }) => file)) });
  await watched.open(async ({ save }) => {
    await content.write("articles/a.md", article("By hand."));
    expect(await save(new Map([["articles/a.md", article("Saved.")]]))).toBe(false);
    expect(await save(new Map([["articles/b.md", article("Saved.", { title: "Other" })]]))).toBe(true);
  });
  await expect.poll(() => byHand).toEqual(["articles/a.md"]);
  const texts = () => watched.current().byLanguage.en.articles.flatMap(({ slug, text }) => (slug[1] ? [] : [text]));
  await expect.poll(texts).toEqual(["By hand.", "Saved."]);
});
