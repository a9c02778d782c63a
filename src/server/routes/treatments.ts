import { relate } from "~/content/editions/related";
import type { Review, Service, ServicePage } from "~/content/site";
import { servicePath } from "~/domain/paths";
import { inlined, type PageContext, type PublicPage, type View, view } from "~/server/page";
import TreatmentPage from "~/web/pages/treatment";
import { breadcrumbs } from "./breadcrumbs";
import { serviceSummary } from "./cards";

const OTHER_TREATMENTS = 4;

/** Those about this treatment come first. One about another treatment never shows. */
function reviewsOf(reviews: Review[], slug: string): Review[] {
  return [
    ...reviews.filter(({ services }) => services.includes(slug)),
    ...reviews.filter(({ services }) => services.length === 0),
  ];
}

function treatmentView(
  context: PageContext,
  service: Service,
  { description, ...page }: ServicePage,
  others: Service[],
): View {
  const { slug, name, category, ownForm, picture } = service;
  const isLong = page.layout === "long";
  const props = {
    service: { slug, category, ownForm, picture: picture && inlined(context.site, picture) },
    page,
    reviews: reviewsOf(context.content.reviews, slug).slice(0, isLong ? 3 : 2),
    others: isLong ? others.map((other) => serviceSummary(context, other)) : [],
  };
  const structuredData = breadcrumbs(context, "services", name);
  return view(TreatmentPage, props, { title: page.title, description, picture, structuredData });
}

export function treatmentPages(context: PageContext): PublicPage[] {
  return [...relate(context.content.services, OTHER_TREATMENTS)].flatMap(([service, others]) => {
    const { slug, page } = service;
    return page ? [{ path: servicePath(slug), view: () => treatmentView(context, service, page, others) }] : [];
  });
}
