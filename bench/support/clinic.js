import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";
import { parse } from "yaml";
import { ROOT } from "./site.js";

async function edit(file, change) {
  await writeFile(file, change(await readFile(file, "utf8")));
}

/** The sample under another identity, which makes its pages indexable. */
export async function realClinic(cwd) {
  await cp(join(ROOT, "content"), join(cwd, "content"), { recursive: true });
  await edit(join(cwd, "content/clinic.yaml"), (text) =>
    text
      .replace(/^name: .*/m, "name: Benchmark Dental Care")
      .replace(/^phone: .*/m, "phone: +91 90000 00001")
      .replace(/^email: .*/m, "email: desk@clinic.test")
      .replace(/^languages: .*/m, "languages: [mr, hi]"),
  );
  // Every claim is kept, so that all the sample's pages are there to measure.
  const claims = Object.keys(parse(await readFile(join(ROOT, "src/content/sample/claims.yaml"), "utf8")));
  await writeFile(join(cwd, "content/launch.yaml"), `keep: [${claims}]\n`);
}

/** Twelve megapixels of texture and sensor grain, which come to about 40 kB of WebP at 800 px, as a busy photo does. */
export async function phoneSizedPhoto() {
  const noise = (width, sigma) =>
    sharp({
      create: {
        width,
        height: (width * 3) / 4,
        channels: 3,
        background: "grey",
        noise: { type: "gaussian", mean: 128, sigma },
      },
    })
      .png()
      .toBuffer();
  return sharp(await noise(120, 30))
    .resize(4000, 3000)
    .composite([{ input: await noise(4000, 6), blend: "overlay" }])
    .jpeg({ quality: 90 })
    .toBuffer();
}

/** The photos in a folder, as JPEGs. */
export async function photosIn(folder) {
  const names = (await readdir(folder)).filter((name) => /\.(jpe?g|png|webp)$/i.test(name)).sort();
  if (names.length === 0) throw new Error(`${folder} holds no JPEG, PNG or WebP file.`);
  const read = (name) => sharp(join(folder, name), { autoOrient: true }).jpeg({ quality: 95 }).toBuffer();
  return Promise.all(names.map(read));
}

/** Puts the photos, in turn, in the place of every drawing but the logo. */
export async function replaceDrawings(cwd, ...photos) {
  let placed = 0;
  const content = join(cwd, "content");
  const DRAWING = /\b(\w+)\/([\w-]+)\.svg/g;
  for (const file of (await readdir(content, { recursive: true })).sort()) {
    if (/\.(yaml|md)$/.test(file)) await edit(join(content, file), (text) => text.replace(DRAWING, "$1/$2.jpg"));
    // The extra bytes make each a different photo, as the cache goes by content.
    else if (/^pictures.+[/\\].+\.svg$/.test(file))
      await writeFile(
        join(content, file.replace(/svg$/, "jpg")),
        Buffer.concat([photos[placed++ % photos.length], Buffer.from(file)]),
      );
  }
}
