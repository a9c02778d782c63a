import { hash } from "node:crypto";
import { IncomingMessage, ServerResponse } from "node:http";
import { Socket } from "node:net";
import helmet from "helmet";
import type { ProviderSettings } from "~/config/delivery";
import { BOOT_SCRIPT } from "~/ui/assets.server";
import { SPECULATION_RULES } from "~/ui/speculation-rules";

export type Headers = Record<string, string>;

/** The same for every response, so Helmet runs once, and the cache and the export reuse its answer. */
export function securityHeaders(
  origin: string | null,
  browserProviders: ProviderSettings | null,
  analyticsScript: string | null,
): Headers {
  const self = "'self'";
  const providers = [browserProviders?.formspree?.origin, browserProviders?.emailJs?.origin].filter(
    (one) => one !== undefined,
  );
  const tag = analyticsScript ? ["https://www.googletagmanager.com"] : [];
  const collectors = analyticsScript ? [...tag, "https://*.google-analytics.com", "https://*.google.com"] : [];
  const inline = [BOOT_SCRIPT, SPECULATION_RULES, ...(analyticsScript ? [analyticsScript] : [])];
  const apply = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [self],
        scriptSrc: [self, ...inline.map((script) => `'sha256-${hash("sha256", script, "base64")}'`), ...tag],
        styleSrc: [self, "'unsafe-inline'"],
        imgSrc: [self, "data:", ...collectors],
        connectSrc: [self, ...providers, ...collectors],
        // The tag's frame is one of our own documents.
        frameSrc: [...(analyticsScript ? [self] : []), "https://maps.google.com", "https://www.google.com"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: [self],
        frameAncestors: [analyticsScript ? self : "'none'"],
      },
    },
    // Anything stricter makes browsers send "Origin: null", and Formspree files the post as spam.
    referrerPolicy: { policy: "strict-origin-when-cross-origin" },
    strictTransportSecurity: origin?.startsWith("https:") ? { includeSubDomains: false } : false,
    xFrameOptions: { action: analyticsScript ? "sameorigin" : "deny" },
  });

  const request = new IncomingMessage(new Socket());
  const response = new ServerResponse(request);
  apply(request, response, () => {});
  return response.getHeaders() as Headers;
}

/** For pages whose address or content is someone's own. Not even our other pages are told the address. */
export const PRIVATE_HEADERS: Headers = {
  "cache-control": "no-store",
  "referrer-policy": "strict-origin",
  "x-robots-tag": "noindex",
};

/** Opened on its own, a drawing from the content folder still cannot run a script. */
export const PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";
