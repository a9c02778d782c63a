// The owner's way from a public page to its editor. The cookie opens nothing: the desk checks the sign-in.
import type { IncomingMessage } from "node:http";
import { withQuery } from "~/domain/paths";
import { cookieOf } from "./cookies";

export const OWNER_COOKIE = "shows-edit-link";
export const EDIT_PAGE_PATH = "/desk/site/for-page";

const STYLE = `position:fixed;z-index:40;left:1rem;bottom:5.5rem;padding:.75rem 1.25rem;border-radius:2rem;font-weight:600;\
background:var(--color-ink);color:#fff;box-shadow:0 0 0 2px #fff,0 6px 16px #0004`;

export function wantsEditLink(request: IncomingMessage): boolean {
  return cookieOf(request, OWNER_COOKIE) !== null;
}

/** Outside React's root, so that no script of the site knows of it. */
export function withEditLink(html: string, address: string): string {
  const link = `<a href="${withQuery(EDIT_PAGE_PATH, { address })}" lang="en" style="${STYLE}">Edit this page</a>`;
  return html.replace(/<\/body><\/html>$/, (end) => `<nav aria-label="Owner" class="print:hidden">${link}</nav>${end}`);
}
