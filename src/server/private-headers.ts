import type { Headers } from "./headers";

/** For pages whose address or content is someone's own. Not even our other pages are told the address. */
export const PRIVATE_HEADERS: Headers = {
  "cache-control": "no-store",
  "referrer-policy": "strict-origin",
  "x-robots-tag": "noindex",
};
