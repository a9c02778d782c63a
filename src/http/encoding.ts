import type { IncomingMessage } from "node:http";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

import Negotiator from "negotiator";

export type Encoding = "br" | "gzip" | "identity";
const ENCODINGS: Encoding[] = ["br", "gzip", "identity"];

/** Browsers offer Brotli only over HTTPS and on localhost. */
export function encodingFor(request: IncomingMessage): Encoding {
  const accepted = new Negotiator(request).encodings(ENCODINGS);
  return ENCODINGS.find((one) => accepted.includes(one)) ?? "identity";
}

/** Runs off the main thread. "smallest" takes some fifty times as long, for about a tenth fewer bytes. */
export async function encode(text: string | Buffer, encoding: Encoding, effort: "quick" | "smallest"): Promise<Buffer> {
  if (encoding === "identity") return typeof text === "string" ? Buffer.from(text) : text;
  if (encoding === "gzip") return promisify(gzip)(text, { level: effort === "quick" ? 6 : 9 });
  // A 256 kB window spans any page. The default would reserve megabytes for each one being compressed.
  const params = { [constants.BROTLI_PARAM_QUALITY]: effort === "quick" ? 5 : 11, [constants.BROTLI_PARAM_LGWIN]: 18 };
  return promisify(brotliCompress)(text, { params });
}

export function htmlHeaders(encoding: Encoding, body: Buffer): Record<string, string> {
  return {
    "content-type": "text/html; charset=utf-8",
    "content-length": String(body.length),
    vary: "Accept-Encoding",
    ...(encoding !== "identity" && { "content-encoding": encoding }),
  };
}
