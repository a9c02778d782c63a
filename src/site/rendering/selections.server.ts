import type { Pages, Review, Service } from "~/content/site";
import { paths, servicePath, withQuery } from "~/domain/paths";
import { dateParts } from "~/domain/time";
import type { ServiceSummary } from "~/ui/service-card";
import type { PageContext } from "./page.server";

/** What a card shows of a service. One without a page leads to the form, with the service chosen. */
export function serviceSummary(
  { site }: PageContext,
  { slug, name, summary, picture, language }: Service,
): ServiceSummary {
  const hasPage = site.byLanguage.en.services.some((english) => english.slug === slug && english.page);
  const to = hasPage ? servicePath(slug) : withQuery(paths.quickForm, { service: slug });
  return { name, summary, picture, language, to };
}

export function featuredServices(
  context: PageContext,
  { heading, cards }: Pages["home"]["services"],
): { heading: string; cards: ServiceSummary[] } {
  const summaries = cards.flatMap(({ service: slug, name, link }) => {
    const service = context.content.services.find((one) => one.slug === slug);
    if (!service) return [];
    const summary = serviceSummary(context, service);
    return [{ ...summary, name: name ?? summary.name, to: link ?? summary.to }];
  });
  return { heading, cards: summaries };
}

/** Reviews of the clinic as a whole, up to `most`. Those of one treatment make up the number to `least`. */
export function generalReviews({ content }: PageContext, least: number, most: number = least): Review[] {
  const general = content.reviews.filter(({ services }) => services.length === 0).slice(0, most);
  const others = content.reviews.filter(({ services }) => services.length > 0);
  return [...general, ...others].slice(0, Math.max(least, general.length));
}

export function yearsOpen({ content, today }: PageContext): number | null {
  const { since } = content.claims;
  return since && dateParts(today).year - since;
}
