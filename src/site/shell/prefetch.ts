// Fetches the pages that a visitor is likely to open next. Only booking forms and treatments ever are.
import { useEffect } from "react";
import { splitLanguage } from "~/domain/language";
import { FORM_AT, servicePath } from "~/domain/paths";
import { MINUTE } from "~/domain/time";
import { type LikelyPage, type LikelyScripts, useLayout } from "~/ui/layout";
import { FETCH_NOW, FETCH_SOON, RENDER_NOW, SPECULATION_RULES } from "~/ui/speculation-rules";

/** At a time. Each is 20 to 35 kB of a visitor's data, and a list of names can have them all in view. */
const MOST_TREATMENTS = 4;
/** A link that only scrolls past is not fetched. */
const IN_VIEW_MS = 300;
/** Chromium drops a page that it has only fetched after this long, but would keep one that it has laid out. */
const FRESH_MS: number = 5 * MINUTE;

function kindOf({ origin, pathname }: HTMLAnchorElement): LikelyPage | null {
  if (origin !== location.origin || pathname === location.pathname) return null;
  const { path } = splitLanguage(pathname);
  if (path.startsWith(servicePath(""))) return "treatment";
  return (FORM_AT[path] ?? "contact") === "contact" ? null : "form";
}

function add(tag: "link" | "script", properties: object): HTMLElement {
  return document.head.appendChild(Object.assign(document.createElement(tag), properties));
}

function addRules(): void {
  const rules = add("script", { type: "speculationrules", textContent: SPECULATION_RULES });
  // Back restores this page with what it fetched. A form's key is for one use, so those copies must go.
  const renew = (): void => {
    rules.remove();
    requestAnimationFrame(() => setTimeout(addRules));
  };
  addEventListener("pagehide", () => addEventListener("pageshow", renew, { once: true }), { once: true });
}

function renderAhead(link: HTMLAnchorElement): void {
  link.setAttribute(RENDER_NOW, "");
  setTimeout(() => link.removeAttribute(RENDER_NOW), FRESH_MS);
}

function prefetchLikelyPages(scripts: LikelyScripts): void {
  const kindsFetched = new Set<LikelyPage>();
  const treatments = new Set<Element>();

  const dropTreatment = (link: Element): void => {
    if (treatments.delete(link)) link.removeAttribute(FETCH_NOW);
  };

  const fetchAhead = (link: HTMLAnchorElement): void => {
    const kind = kindOf(link);
    if (!kind) return;
    if (!kindsFetched.has(kind)) {
      for (const href of scripts[kind]) add("link", { rel: "prefetch", href });
      // Each page that is laid out ahead takes a phone's memory, so only the first form is.
      if (kind === "form") renderAhead(link);
    }
    kindsFetched.add(kind);
    link.setAttribute(FETCH_NOW, "");
    if (kind === "treatment") [...treatments.add(link)].slice(0, -MOST_TREATMENTS).forEach(dropTreatment);
  };

  const timers = new Map<Element, number>();
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      clearTimeout(timers.get(target));
      if (isIntersecting) timers.set(target, window.setTimeout(fetchAhead, IN_VIEW_MS, target));
      else dropTreatment(target);
    }
  });
  for (const link of document.querySelectorAll("a")) {
    const kind = kindOf(link);
    if (kind) link.setAttribute(FETCH_SOON, "");
    // The menus and the footer list every treatment, so seeing one there says little.
    if (kind === "form" || (kind && link.closest("main"))) observer.observe(link);
  }
  addRules();
}

/** Begins after hydration, so that it delays nothing of this page. */
export function usePrefetch(): void {
  const { likelyScripts } = useLayout();
  useEffect(() => {
    const { connection } = navigator as { connection?: { saveData?: boolean } };
    if (likelyScripts && !connection?.saveData) prefetchLikelyPages(likelyScripts);
  }, [likelyScripts]);
}
