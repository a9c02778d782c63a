import { BlockList, isIPv6 } from "node:net";
import type { Request, Response } from "express";
import { ipKeyGenerator, rateLimit } from "express-rate-limit";
import type { Settings } from "~/config/settings";
import { HOUR } from "~/domain/time";

const PROXY_HEADERS: string[] = [
  "x-forwarded-for",
  "x-forwarded-proto",
  "x-forwarded-host",
  "x-real-ip",
  "forwarded",
  "via",
];

const nearby = new BlockList();
for (const subnet of ["127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1/128", "fc00::/7"]) {
  const [address = "", bits] = subnet.split("/");
  nearby.addSubnet(address, Number(bits), isIPv6(address) ? "ipv6" : "ipv4");
}

function isNearby(address: string): boolean {
  return address === "localhost" || nearby.check(address, isIPv6(address) ? "ipv6" : "ipv4");
}

/** The visitor's internet address. Null when the post came through a proxy that passed on none that we may believe. */
export function sourceOf(request: Request, { siteUrl }: Settings): string | null {
  const address = request.ip ?? "";
  const opened = [siteUrl, request.get("origin")].filter((url) => url && URL.canParse(url));
  const isProxied =
    PROXY_HEADERS.some((name) => request.get(name)) || opened.some((url) => !isNearby(new URL(`${url}`).hostname));
  return isProxied && request.ips.length === 0 && isNearby(address) ? null : ipKeyGenerator(address);
}

/** Gives a function that counts a form's post, and says whether its address has now sent too many this hour. */
export function createRateLimit(settings: Settings): (request: Request, response: Response) => Promise<boolean> {
  const count = rateLimit({
    windowMs: HOUR,
    limit: settings.rateLimit,
    skip: () => settings.rateLimit === 0,
    legacyHeaders: false,
    standardHeaders: true,
    validate: false,
    // The caller answers, so that the answers can be shown again.
    handler(_request, response): void {
      response.locals.overLimit = true;
    },
  });
  return async (request, response) => {
    await count(request, response, (error) => {
      if (error) throw error;
    });
    return response.locals.overLimit === true;
  };
}
