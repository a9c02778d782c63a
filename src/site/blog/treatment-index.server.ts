import type { ServicePage } from "~/content/site";
import type { TreatmentLink } from "~/domain/blog";
import { type IndexEntry, indexEntry } from "~/domain/blog-search";
import type { PageContext } from "~/site/rendering/page.server";
import { serviceSummary } from "~/site/rendering/selections.server";

/** Leaves out risks and aftercare, or a search for a complaint would offer the treatments that can cause it. */
function whatItOffers({ description, intro, whoFor, features, faqs }: ServicePage): string[] {
  return [
    description,
    intro,
    whoFor.text,
    ...whoFor.points,
    ...features.points.map(({ title }) => title),
    ...faqs.map(({ question }) => question),
  ];
}

export function treatmentIndex(context: PageContext): IndexEntry<TreatmentLink>[] {
  const englishPages = new Map(context.site.byLanguage.en.services.map(({ slug, page }) => [slug, page]));
  return context.content.services.map((service) => {
    const { to, name, summary, language } = serviceSummary(context, service);
    const page = service.page ?? englishPages.get(service.slug);
    const body = page ? whatItOffers(page).join(" ") : "";
    return indexEntry({ to, name, language }, [`${name} ${page?.title ?? ""}`, summary, body]);
  });
}
