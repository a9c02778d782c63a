import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { crc32, deflateSync } from "node:zlib";

interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and alpha, already upright. */
  data: Uint8ClampedArray;
}

const DECODE = `
  const { parentPort, workerData } = require("node:worker_threads");
  require(workerData.decoder)({ buffer: workerData.bytes })
    .then((pixels) => parentPort.postMessage(pixels, [pixels.data.buffer]));
`;

/** Sharp ships without an HEVC decoder. This one takes seconds, so it runs beside the thread that answers patients. */
async function decodeHeic(bytes: Buffer): Promise<Pixels> {
  const decoder = createRequire(import.meta.url).resolve("heic-decode");
  const worker = new Worker(DECODE, { eval: true, execArgv: [], stdout: true, workerData: { decoder, bytes } });
  try {
    const [pixels] = await once(worker, "message");
    return pixels;
  } finally {
    await worker.terminate();
  }
}

const PNG_HEADER_BYTES = 33;

/** Sharp can convert pixels to a profile, but cannot say which profile bare pixels are already in. A PNG can. */
function withProfile(png: Buffer, profile: Buffer): Buffer {
  const named = Buffer.concat([Buffer.from("iCCPicc\0\0"), deflateSync(profile)]);
  const chunk = Buffer.concat([Buffer.alloc(4), named, Buffer.alloc(4)]);
  chunk.writeUInt32BE(named.length - 4);
  chunk.writeUInt32BE(crc32(named), chunk.length - 4);
  return Buffer.concat([png.subarray(0, PNG_HEADER_BYTES), chunk, png.subarray(PNG_HEADER_BYTES)]);
}

/** At the given size, with its colour profile. An iPhone's is Display P3, and without it the photo looks dull. */
export async function heicAsPng(bytes: Buffer, size: { width: number; height: number }): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  const { icc } = await sharp(bytes, { limitInputPixels: false, unlimited: true }).metadata();
  const { width, height, data } = await decodeHeic(bytes);
  const pixels = sharp(data, { raw: { width, height, channels: 4 } }).resize(size.width, size.height);
  const png = await pixels.png({ compressionLevel: 0 }).toBuffer();
  return icc ? withProfile(png, icc) : png;
}
