import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { DESKTOP, openPage, PHONE, withBrowser } from "./support/browser";
import { phonePhoto, sampleCopy } from "./support/content";
import { exportTo } from "./support/export";
import { siteForTest } from "./support/site";
import { scratchFolder } from "./support/store";

const newTab = withBrowser();

async function ledBy(photo) {
  const content = await sampleCopy();
  await content.write("pictures/front.jpg", photo);
  await content.edit("pages/home.yaml", "clinic/hero.svg", "front.jpg");
  return content;
}

const copiesIn = (html) =>
  [...html.matchAll(/data:image\/avif;base64,([^"]+)/g)].map(([, text]) => Buffer.from(text, "base64"));
const servedCopies = async (site) => copiesIn(await (await site.get("/")).text());
const colourOf = async (copy) => {
  const { channels } = await sharp(copy).stats();
  return channels[0].mean > 200 ? "red" : channels[2].mean > 200 ? "blue" : "both";
};

async function serve(content) {
  const site = await siteForTest({ env: { CONTENT_DIR: content.folder } });
  // The first answers may come before the photo is converted, and must not be kept.
  await expect.poll(() => servedCopies(site), { timeout: 20_000 }).toHaveLength(1);
  return site;
}

test("a phone shows the copy in the page and fetches no file of it, and a wide screen fetches one", async () => {
  const site = await serve(await ledBy(await phonePhoto()));
  const visit = async (options) => {
    const page = await newTab(options);
    const files = [];
    page.on("request", (request) => files.push(...(/\/front-\w+-(\d+)\.webp/.exec(request.url())?.slice(1) ?? [])));
    await openPage(page, site.url);
    const shown = await page
      .locator("main img")
      .first()
      .evaluate(({ currentSrc }) => currentSrc.slice(0, 5));
    return { shown, files };
  };
  expect(await visit({ viewport: PHONE })).toEqual({ shown: "data:", files: [] });
  expect(await visit({ viewport: DESKTOP, deviceScaleFactor: 2 })).toEqual({ shown: "http:", files: ["1500"] });
});

test("the copy follows the focal point and a new photo, and goes from the disk with the old one", async () => {
  // Upright, it is tall: red above and blue below.
  const content = await ledBy(await phonePhoto(2400, 1000));
  const site = await serve(content);
  const colour = async () => Promise.all((await servedCopies(site)).map(colourOf));
  expect(await sharp((await servedCopies(site))[0]).metadata()).toMatchObject({ width: 640, height: 512 });
  expect(await colour()).toEqual(["both"]);

  await content.write("look.yaml", "focus:\n  front.jpg: top\n");
  await expect.poll(colour, { timeout: 20_000 }).toEqual(["red"]);

  const blue = sharp({ create: { width: 300, height: 300, channels: 3, background: "blue" } });
  await content.write("pictures/front.jpg", await blue.jpeg().toBuffer());
  await expect.poll(colour, { timeout: 20_000 }).toEqual(["blue"]);
  expect(await sharp((await servedCopies(site))[0]).metadata()).toMatchObject({ width: 300, height: 240 });
  const onDisk = () => readdirSync(join(site.settings.dataDir, "cache")).filter((name) => name.endsWith(".avif"));
  await expect.poll(onDisk, { timeout: 20_000 }).toHaveLength(1);
});

test("a page does not wait for a photo that cannot be converted yet", async () => {
  const content = await ledBy(await phonePhoto());
  const dataDir = scratchFolder();
  // A file in the place of the cache's folder stops every conversion.
  writeFileSync(join(dataDir, "cache"), "");
  const site = await siteForTest({ env: { CONTENT_DIR: content.folder, DATA_DIR: dataDir } });
  const reply = await site.get("/");
  expect(reply.status).toBe(200);
  expect(copiesIn(await reply.text())).toEqual([]);
});

test("the export holds the copy once, at full size however busy the photo", async () => {
  const noise = sharp(randomBytes(200 * 160 * 3), { raw: { width: 200, height: 160, channels: 3 } });
  const content = await ledBy(await noise.resize(1000).jpeg().toBuffer());
  const folder = scratchFolder();
  await exportTo(folder, { CONTENT_DIR: content.folder });
  const copies = copiesIn(readFileSync(join(folder, "index.html"), "utf8"));
  expect(copies).toHaveLength(1);
  expect(await sharp(copies[0]).metadata()).toMatchObject({ width: 640, height: 512 });
}, 90_000);
