import { pathIn } from "~/domain/language";
import { paths } from "~/domain/paths";
import type { Scene } from "~/server/page";

/** Structured data for a page under Services or Blog. It needs whole addresses, so without an origin there is none. */
export function breadcrumbs({ origin, edition, locale }: Scene, parent: "services" | "blog", name: string): object[] {
  if (!origin) return [];
  const above = (["home", parent] as const).map((page) => ({
    name: locale.words.shell[page],
    item: origin + pathIn(edition.pages[page] ? edition.language : "en", paths[page]),
  }));
  const steps = [...above, { name }].map((step, index) => ({ "@type": "ListItem", position: index + 1, ...step }));
  return [{ "@type": "BreadcrumbList", itemListElement: steps }];
}
