// The few items that a page shows, however many the clinic has.
import type { Pages, Review } from "~/content/site";
import { dateParts } from "~/domain/time";
import type { PageContext } from "~/server/page";
import type { ServiceSummary } from "~/web/ui/service-card";
import { serviceSummary } from "./cards";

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

export function yearsOpen({ content, today }: PageContext): number {
  return dateParts(today).year - content.clinic.founded;
}
