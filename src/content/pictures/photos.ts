import { basename } from "node:path";
import type { Metadata } from "sharp";
import type { Fault } from "~/content/problem";
import { heicAsPng } from "./heic";
import { addressStem, type InspectedImage, type Photo } from "./image-asset";

export const MOST_PHOTO_MEGABYTES = 80;
/** Phones reach 200. A HEIC is decoded whole, at four bytes a pixel, where a JPEG is shrunk as it is read. */
const MOST_MEGAPIXELS = { heic: 110, other: 210 } as const;
const LARGEST = { width: 1600, height: 2400 } as const;
const SMALLER_WIDTHS: number[] = [320, 480, 720, 1080];
const QUALITY = 72;

export function brokenPhoto(file: string): Fault {
  return {
    message: `${file} is damaged, or is not a picture.`,
    fix: "Copy it again. JPEG, HEIC, PNG, WebP and SVG all work.",
  };
}

async function headerOf(bytes: Buffer): Promise<Metadata | null> {
  const { default: sharp } = await import("sharp");
  // An iPhone's photo has more tiles than the default limits allow.
  const header = async (): Promise<Metadata> => sharp(bytes, { limitInputPixels: false, unlimited: true }).metadata();
  return header().catch(() => null);
}

/** Reads only the header: the photo's addresses and sizes are known before it is converted. */
export async function inspectPhoto(file: string, bytes: Buffer): Promise<InspectedImage> {
  const found = await headerOf(bytes);
  if (!found) return brokenPhoto(file);
  const upright = found.autoOrient;
  const isHeic = found.compression === "hevc";
  const most = MOST_MEGAPIXELS[isHeic ? "heic" : "other"];
  if (upright.width * upright.height > most * 1e6)
    return { message: `${file} is over ${most} megapixels.`, fix: "Use a smaller copy of it." };

  const scale = Math.min(1, LARGEST.width / upright.width, LARGEST.height / upright.height);
  const [width = 1, height = 1] = [upright.width, upright.height].map((side) => Math.max(1, Math.round(side * scale)));
  const stem = addressStem(file, bytes);
  const sizes = [...SMALLER_WIDTHS.filter((one) => one < width), width].map((one) => ({
    path: `${stem}-${one}.webp`,
    width: one,
  }));
  const srcSet = sizes.map((size) => `${size.path} ${size.width}w`).join(", ");
  const picture = { kind: "photo", src: `${stem}-${width}.webp`, srcSet, width, height } as const;
  return { file, sizes, picture, isHeic };
}

/** Each size by its file name. They are made from bare pixels, so no location or other tag can survive. */
export async function convertPhoto({ picture, sizes, isHeic }: Photo, bytes: Buffer): Promise<Map<string, Buffer>> {
  const { default: sharp } = await import("sharp");
  // Many phones write JPEGs that are slightly out of standard, but whole.
  const original = sharp(isHeic ? await heicAsPng(bytes, picture) : bytes, { failOn: "truncated", autoOrient: true });
  const { data, info } = await original
    .resize(picture.width, picture.height)
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true });

  const converted = new Map<string, Buffer>();
  for (const { path, width } of sizes) {
    const height = Math.max(1, Math.round((info.height * width) / info.width));
    const pixels = sharp(data, { raw: { width: info.width, height: info.height, channels: info.channels } });
    converted.set(basename(path), await pixels.resize(width, height).webp({ quality: QUALITY }).toBuffer());
  }
  return converted;
}

const ENDINGS: Record<string, string> = {
  jpeg: "jpg",
  png: "png",
  webp: "webp",
  gif: "gif",
  tiff: "tif",
  heif: "heic",
};

/** The ending that suits what an uploaded file really is. A drawing could hold a script, so it is refused. */
export async function inspectUpload(name: string, bytes: Buffer): Promise<string | Fault> {
  const ending = ENDINGS[(await headerOf(bytes))?.format ?? ""];
  if (!ending) return { message: `${name} is not a photo.`, fix: "JPEG, HEIC, PNG and WebP all work." };
  const photo = await inspectPhoto(name, bytes);
  return "fix" in photo ? photo : ending;
}
