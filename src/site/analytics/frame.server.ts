// The document that holds Google's tag, away from the page. The page's half is tag.ts.
import type { Headers } from "~/http/headers";
import { securityHeaders } from "~/http/headers";
import type { DeployTarget } from "~/site/rendering/page.server";

/** The tag sends nothing unless it has an origin and cookies, and a sandbox has neither, so both are supplied. */
function frameScript(id: string): string {
  return `if (origin === "null") {
  origin = location.origin;
  let cookies = name ? name.split("; ") : [];
  Object.defineProperty(document, "cookie", {
    get: () => cookies.join("; "),
    set(line) {
      const [cookie] = line.split(";");
      cookies = [...cookies.filter((one) => one.split("=")[0] !== cookie.split("=")[0]), cookie];
      parent.postMessage(line, location.origin);
    },
  });
  window.dataLayer = [];
  // The tag ignores a real array.
  window.gtag = function () { dataLayer.push(arguments); };
  addEventListener("message", ({ source, data }) => source === parent && gtag(...data));
  const src = "https://www.googletagmanager.com/gtag/js?id=${encodeURIComponent(id)}";
  document.head.append(Object.assign(document.createElement("script"), { src }));
}`;
}

export function frameDocument(id: string): string {
  return `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="robots" content="noindex">\
<title>Analytics</title><script>${frameScript(id)}</script></head><body style="height:1000px"></body></html>`;
}

/** Every page's security headers, which must allow this frame where there is one. */
export function pageHeaders({ origin, browserProviders, analyticsId }: DeployTarget): Headers {
  return securityHeaders(origin, browserProviders, analyticsId && frameScript(analyticsId));
}
