// Every public address, without its language prefix.
import type { PublicForm } from "./request";

export const paths = {
  home: "/",
  about: "/about",
  services: "/services",
  clinics: "/clinics",
  gallery: "/gallery",
  blog: "/blog",
  contact: "/contact",
  emergency: "/emergency",
  offers: "/dental-ads",
  fees: "/fees",
  sitemap: "/sitemap",
  privacy: "/privacy-policy",
  terms: "/terms-of-service",
  quickForm: "/book-appointment",
  exactForm: "/appointment-request",
  familyForm: "/appointment-booking",
  familyFormAlias: "/dental-appointment-booking",
  thankYou: "/thank-you",
  thankYouAlias: "/appointment-thank-you",
} as const;

export const FORM_AT: Record<string, PublicForm> = {
  [paths.quickForm]: "quick",
  [paths.exactForm]: "exact",
  [paths.familyForm]: "family",
  [paths.familyFormAlias]: "family",
  [paths.contact]: "contact",
};

export function servicePath(slug: string): string {
  return `${paths.services}/${slug}`;
}

/** "veneers-in-pune" becomes "veneers", which outlasts a change of city. */
export function shortSlug(slug: string): string {
  return slug.replace(/-in-[a-z-]+$/, "");
}

export function dentistPath(slug: string): string {
  return `/team/${slug}`;
}

export function articlePath(slug: string): string {
  return `${paths.blog}/${slug}`;
}

/** A patient's private page. */
export function visitPath(token: string): string {
  return `/visit/${token}`;
}

export function stopRecallsPath(token: string): string {
  return `${visitPath(token)}/stop-recalls`;
}

/** Answers in JSON with what is free, at the root for the forms and under a private page for its visit. */
export const FREE_TIMES_PATH = "/free-times";

/** Leaves out empty values, and the "?" when all are empty. */
export function withQuery(path: string, query: Record<string, string | null | undefined>): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export function mapLinks(query: string): { place: string; directions: string; embed: string } {
  const encoded = encodeURIComponent(query);
  return {
    place: `https://www.google.com/maps/search/?api=1&query=${encoded}`,
    directions: `https://www.google.com/maps/dir/?api=1&destination=${encoded}`,
    embed: `https://maps.google.com/maps?q=${encoded}&output=embed`,
  };
}

export function mailLink(email: string): string {
  // An address may hold "?" or "&", which would add headers to the draft.
  return `mailto:${encodeURIComponent(email).replace("%40", "@")}`;
}

/** Where a sent form's receipt is shown. */
export function receiptPath(form: PublicForm): string {
  return form === "contact" ? `${paths.contact}?sent#message` : paths.thankYou;
}

/**
 * A browser forgets a page that posts to its own exact address, so Back after a failed post would find no form.
 * Given the query of the page that holds a form, this is another one for the form to post to.
 */
export function nextPostQuery(query: URLSearchParams, more: Record<string, string> = {}): string {
  return withQuery("", { try: String((Number.parseInt(query.get("try") ?? "", 10) || 0) + 1), ...more });
}
