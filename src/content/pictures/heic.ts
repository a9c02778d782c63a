import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

export interface Pixels {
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
export async function decodeHeic(bytes: Buffer): Promise<Pixels> {
  const decoder = createRequire(import.meta.url).resolve("heic-decode");
  const worker = new Worker(DECODE, { eval: true, execArgv: [], stdout: true, workerData: { decoder, bytes } });
  try {
    const [pixels] = await once(worker, "message");
    return pixels;
  } finally {
    await worker.terminate();
  }
}
