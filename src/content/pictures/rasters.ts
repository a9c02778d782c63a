// Social previews and icons. Sharp loads on first use, which keeps start-up quick.
import type { Sharp } from "sharp";
import type { Picture } from "~/domain/clinic";

const PREVIEW = { width: 1200, height: 630 } as const;
const PAPER = "#FFF8EA";
const CLEAR = "#0000";
const SVG_DPI = 72;

async function open(bytes: Buffer, picture: Picture, longestSide: number): Promise<Sharp> {
  const { default: sharp } = await import("sharp");
  const density = (SVG_DPI * longestSide) / Math.max(picture.width, picture.height);
  return sharp(bytes, picture.kind === "drawing" ? { density: Math.min(Math.max(density, 1), 10_000) } : {});
}

/** A wide photo fills the frame. Anything else is shown whole, as cropping would cut off heads and roots. */
export async function makePreview(bytes: Buffer, picture: Picture): Promise<Buffer> {
  const image = (await open(bytes, picture, PREVIEW.width)).flatten({ background: PAPER });
  const width = Math.ceil((PREVIEW.height * picture.width) / picture.height / 2) * 2;
  const margin = (PREVIEW.width - width) / 2;
  // A drawing's flat wall and floor run on to the edges.
  if (picture.kind === "drawing" && margin > 0)
    image.resize(width, PREVIEW.height).extend({ left: margin, right: margin, extendWith: "copy" });
  else image.resize({ ...PREVIEW, fit: picture.width > picture.height ? "cover" : "contain", background: PAPER });
  return image.jpeg({ quality: 85 }).toBuffer();
}

async function square(bytes: Buffer, logo: Picture, side: number): Promise<Sharp> {
  return (await open(bytes, logo, side)).resize(side, side, { fit: "contain", background: CLEAR }).png();
}

async function onPaper(bytes: Buffer, logo: Picture, side: number, margin: number): Promise<Buffer> {
  const margins = { top: margin, right: margin, bottom: margin, left: margin, background: PAPER };
  return (await square(bytes, logo, side - 2 * margin)).flatten({ background: PAPER }).extend(margins).toBuffer();
}

export function makeTouchIcon(bytes: Buffer, logo: Picture): Promise<Buffer> {
  return onPaper(bytes, logo, 180, 20);
}

/** Android may cut it to a circle, so its margin is wide. */
export function makeAppIcon(bytes: Buffer, logo: Picture): Promise<Buffer> {
  return onPaper(bytes, logo, 512, 104);
}

/** An ICO file is a short header before a PNG. */
export async function makeIco(bytes: Buffer, logo: Picture): Promise<Buffer> {
  const side = 48;
  const png = await (await square(bytes, logo, side)).toBuffer();
  const header = Buffer.from([0, 0, 1, 0, 1, 0, side, side, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  header.writeUInt32LE(png.length, 14);
  return Buffer.concat([header, png]);
}

export async function makeSvgIcon(bytes: Buffer, logo: Picture): Promise<Buffer> {
  if (logo.kind === "drawing") return bytes;
  const png = (await (await square(bytes, logo, 64)).toBuffer()).toString("base64");
  const image = `<image width="64" height="64" href="data:image/png;base64,${png}"/>`;
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">${image}</svg>`);
}
