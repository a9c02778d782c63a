import type { Service } from "~/content/site";
import { paths, servicePath, withQuery } from "~/domain/paths";
import type { PageContext } from "~/server/page";
import type { ServiceSummary } from "~/web/ui/service-card";

/** What a card shows of a service. One without a page leads to the form, with the service chosen. */
export function serviceSummary(
  { site }: PageContext,
  { slug, name, summary, picture, language }: Service,
): ServiceSummary {
  const hasPage = site.byLanguage.en.services.some((english) => english.slug === slug && english.page);
  const to = hasPage ? servicePath(slug) : withQuery(paths.quickForm, { service: slug });
  return { name, summary, picture, language, to };
}
