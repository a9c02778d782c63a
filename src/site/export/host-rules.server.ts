// What the server does in code, written for Netlify and Cloudflare Pages, with stand-ins for hosts that read no rules.
import { type Language, pathIn } from "~/domain/language";
import type { Headers } from "~/http/headers";
import { PICTURE_POLICY } from "~/http/headers";

const POLICY = "content-security-policy";
const FOREVER: Headers = { "cache-control": "public, max-age=31536000, immutable" };

export function headersFile(security: Headers): string {
  // Every exported file is public, and other sites show the pictures as link previews.
  const { "cross-origin-resource-policy": _, ...everywhere } = security;
  const rules: [string, Headers][] = [
    ["/*", everywhere],
    ["/assets/*", FOREVER],
    ["/pictures/*", { ...FOREVER, [POLICY]: PICTURE_POLICY }],
    ["/favicon.svg", { [POLICY]: PICTURE_POLICY }],
  ];
  return rules
    .flatMap(([pattern, headers]) => [
      pattern,
      ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`),
      "",
    ])
    .join("\n");
}

/** Cloudflare refuses Netlify's "301!". Without it Netlify serves the redirect page, which leads to the same place. */
export function redirectsFile(redirects: Map<string, string>): string {
  return [...redirects].map(([from, to]) => `${from} ${to} 301\n`).join("");
}

/** Cloudflare finds the nearest 404.html by itself. Netlify has to be told, and still prefers a file that exists. */
export function notFoundRules(languages: Language[]): string {
  return languages
    .filter((language) => language !== "en")
    .map((language) => `${pathIn(language, "/*")} ${pathIn(language, "/404.html")} 404\n`)
    .join("");
}

/** Keeps the query and the anchor, which a refresh would lose. It is a file, as the policy refuses inline scripts. */
export const REDIRECT_SCRIPT = {
  path: "/redirect.js",
  code: "location.replace(document.links[0].pathname + location.search + location.hash);\n",
};

/** Slugs and origins need no escaping. */
export function redirectPage(to: string, origin: string | null): string {
  return `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>This page has moved</title>\
<link rel="canonical" href="${origin ?? ""}${to}"><script defer src="${REDIRECT_SCRIPT.path}"></script>\
<noscript><meta http-equiv="refresh" content="0; url=${to}"></noscript></head>\
<body><a href="${to}">This page has moved</a></body></html>`;
}

/** Browsers take every directive but frame-ancestors from the page itself. */
export function withPolicy(html: string, security: Headers): string {
  const policy = security[POLICY]?.replace(/;?frame-ancestors[^;]*/, "");
  return html.replace(
    '<meta charset="utf-8">',
    (charset) => `${charset}<meta http-equiv="${POLICY}" content="${policy}">`,
  );
}
