// The few items that a page shows, however many the clinic has.
import type { Pages, Review } from "~/content/site";
import { dateParts } from "~/domain/time";
import type { Scene } from "~/server/page";
import type { ServiceSummary } from "~/web/ui/service-card";
import { serviceSummary } from "./cards";

export function featuredServices(
  scene: Scene,
  { heading, cards }: Pages["home"]["services"],
): { heading: string; cards: ServiceSummary[] } {
  const summaries = cards.flatMap(({ service: slug, name, link }) => {
    const service = scene.edition.services.find((one) => one.slug === slug);
    if (!service) return [];
    const summary = serviceSummary(scene, service);
    return [{ ...summary, name: name ?? summary.name, to: link ?? summary.to }];
  });
  return { heading, cards: summaries };
}

/** Reviews of the clinic as a whole, up to `most`. Those of one treatment make up the number to `least`. */
export function generalReviews({ edition }: Scene, least: number, most: number = least): Review[] {
  const general = edition.reviews.filter(({ services }) => services.length === 0).slice(0, most);
  const others = edition.reviews.filter(({ services }) => services.length > 0);
  return [...general, ...others].slice(0, Math.max(least, general.length));
}

export function yearsOpen({ edition, today }: Scene): number {
  return dateParts(today).year - edition.clinic.founded;
}
