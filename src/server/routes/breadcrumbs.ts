import { pathIn } from "~/domain/language";
import { paths } from "~/domain/paths";
import type { PageContext } from "~/server/page";

/** Structured data for a page under Services or Blog. It needs whole addresses, so without an origin there is none. */
export function breadcrumbs(
  { origin, content, locale }: PageContext,
  parent: "services" | "blog",
  name: string,
): object[] {
  if (!origin) return [];
  const above = (["home", parent] as const).map((page) => ({
    name: locale.words.shell[page],
    item: origin + pathIn(content.pages[page] ? content.language : "en", paths[page]),
  }));
  const steps = [...above, { name }].map((step, index) => ({ "@type": "ListItem", position: index + 1, ...step }));
  return [{ "@type": "BreadcrumbList", itemListElement: steps }];
}
