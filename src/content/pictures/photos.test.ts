import { readFile } from "node:fs/promises";
import sharp from "sharp";
import { expect, test } from "vitest";
import { article, phonePhoto, sampleCopy } from "../../../tests/support/content";
import { inspectDrawing } from "./drawings";

async function withPhoto(name, bytes) {
  const content = await sampleCopy();
  await content.write(`pictures/${name}`, bytes);
  await content.edit("gallery.yaml", "clinic/reception.svg", name.toLowerCase());
  return content;
}

test.each([
  ["स्वागत कक्ष 1.JPG", () => phonePhoto(), [1500, 2000]],
  ["IMG_0001.HEIC", () => readFile("tests/fixtures/sideways.heic"), [128, 192]],
])("%s comes out upright, in WebP, with no tags", async (name, make, size) => {
  const content = await withPhoto(name, await make());
  const site = await content.site();
  const { picture } = site.byLanguage.en.gallery[0];
  expect([picture.width, picture.height]).toEqual(size);
  expect(site.dataUri(picture)).toBeNull();

  for (const [path, width] of picture.srcSet.split(", ").map((one) => one.split(" "))) {
    const image = sharp(await site.files.get(path).read());
    const { format, exif, xmp, ...found } = await image.metadata();
    expect([format, exif, xmp, `${found.width}w`]).toEqual(["webp", undefined, undefined, width]);
    const corner = await image
      .extract({ left: found.width - 1, top: 0, width: 1, height: 1 })
      .raw()
      .toBuffer();
    expect(corner[0]).toBeGreaterThan(200);
  }
});

test("a photo is converted once, and only if it is used", async () => {
  const content = await withPhoto("a (1).jpg", await phonePhoto(400, 300));
  await content.write("pictures/unused.jpg", await phonePhoto(500, 300));
  await content.write("articles/a.md", article("![Desk](a (1).jpg)"));
  const progress = [];
  await content.site({ onProgress: (line) => progress.push(line) });
  const site = await content.site({ onProgress: (line) => progress.push(line) });
  expect(progress).toEqual(["Converting photo 1 of 1: pictures/a (1).jpg"]);
  expect([...site.files.keys()].filter((path) => !path.endsWith(".svg"))).toEqual([
    site.byLanguage.en.gallery[0].picture.src,
  ]);
  expect(site.byLanguage.en.articles[0].html).toContain("srcset=");
});

test.each([
  ["cut short", async () => (await phonePhoto()).subarray(0, 9000), "damaged"],
  ["a cut HEIC", async () => (await readFile("tests/fixtures/sideways.heic")).subarray(0, 600), "damaged"],
  ["empty", () => "", "damaged"],
  ["too heavy", () => Buffer.alloc(81 * 1024 * 1024), "over 80 MB"],
  ["too large", () => '<svg xmlns="http://www.w3.org/2000/svg" width="22000" height="10000"/>', "210 megapixels"],
])("a photo that is %s is reported where it is named", async (_, make, message) => {
  const content = await withPhoto("a.jpg", await make());
  expect(await content.problems()).toMatchObject([{ file: "gallery.yaml", message: expect.stringContaining(message) }]);
});

test("previews and icons are made from drawings and photos alike", async () => {
  const content = await withPhoto("a.jpg", await phonePhoto(400, 300));
  const drawn = await content.site();
  await content.edit("clinic.yaml", "logo.svg", "a.jpg");
  const about = async (file) => sharp(await file.read()).metadata();
  for (const site of [drawn, await content.site()]) {
    const preview = await about(site.previews.get(site.previewPath(site.logo)));
    expect(preview).toMatchObject({ format: "jpeg", width: 1200, height: 630 });
    expect(await about(site.icons.get("/apple-touch-icon.png"))).toMatchObject({ width: 180, height: 180 });
    expect(await about(site.icons.get("/favicon.svg"))).toMatchObject({ format: "svg" });
    const ico = await site.icons.get("/favicon.ico").read();
    expect(await sharp(ico.subarray(ico.readUInt32LE(18))).metadata()).toMatchObject({ format: "png", width: ico[6] });
  }
});

test("a drawing's data URI is the drawing, and needs no escaping", async () => {
  const site = await (await sampleCopy()).site();
  const uri = site.dataUri(site.logo);
  expect(uri).not.toMatch(/["'<>&#\\\s]/);
  expect(await (await fetch(uri)).text()).toBe(String(await site.files.get(site.logo.src).read()));
});

test("a photo that is cut short is reported along with every other problem", async () => {
  const content = await withPhoto("a.jpg", (await phonePhoto()).subarray(0, 9000));
  await content.edit("clinic.yaml", "+91 00000 00000", "12345");
  await content.edit("gallery.yaml", "clinic/waiting-room.svg", "absent.jpg");
  const messages = (await content.problems()).map(({ message }) => message);
  expect(messages.join("\n")).toMatch(/too few digits.*a\.jpg is damaged.*absent\.jpg/s);
});

test("a 108-megapixel photo is taken", async () => {
  const photo = sharp({ create: { width: 12_000, height: 9000, channels: 3, background: "red" } });
  const site = await (await withPhoto("a.jpg", await photo.jpeg({ optimiseCoding: false }).toBuffer())).site();
  expect(site.byLanguage.en.gallery[0].picture).toMatchObject({ width: 1600, height: 1200 });
});

test("a HEIC in Display P3 keeps its colours", async () => {
  // It is #e04020 all over, which in Display P3's own numbers is 206, 77, 46.
  const site = await (await withPhoto("a.heic", await readFile("tests/fixtures/display-p3.heic"))).site();
  const webp = await site.files.get(site.byLanguage.en.gallery[0].picture.src).read();
  const pixels = await sharp(webp).raw().toBuffer();
  for (const [channel, meant] of [0xe0, 0x40, 0x20].entries())
    expect(Math.abs(pixels[channel] - meant)).toBeLessThan(6);
});

const svgWith = (inside, before = "") =>
  `${before}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4">\n${inside}\n</svg>`;

test.each([
  "<title>Smile & Care</title>",
  "<text>a&nbsp;b</text>",
  '<use xlink:href="#a"/>',
  '<g id="a" id="b"/>',
  "<g></a>",
])("a drawing with %s is reported with its line", (inside) => {
  expect(inspectDrawing("logo.svg", svgWith(inside)).message).toContain("line 2");
});

test("a drawing may have entities of its own, and an ampersand in a comment", () => {
  const drawing = svgWith('<!-- A & B --><g id="&own;"/>', '<!DOCTYPE svg [<!ENTITY own "x">]>');
  expect(inspectDrawing("logo.svg", drawing).picture.width).toBe(4);
});
