import { relate } from "~/content/localised/related";
import type { Review, Service, ServicePage } from "~/content/site";
import { SERVICE_CATEGORIES } from "~/domain/clinic";
import { paths, servicePath } from "~/domain/paths";
import { feeLines } from "~/site/fees/route.server";
import { inlined, type PageContext, type PublicPage, type View, view } from "~/site/rendering/page.server";
import { serviceSummary } from "~/site/rendering/selections.server";
import { breadcrumbs } from "~/site/rendering/structured-data.server";
import ServicesPage from "./services.page";
import TreatmentPage from "./treatment.page";

export function servicesPage(context: PageContext): PublicPage[] {
  const { pages, services } = context.content;
  if (!pages.services) return [];
  const { title, description, categories, ...page } = pages.services;

  // A service made by copying another's file repeats its anchor, which stays with the first.
  const anchorOf = (service: Service): string | undefined =>
    service.anchor && services.find(({ anchor }) => anchor === service.anchor) === service ? service.anchor : undefined;

  const render = (): View => {
    const groups = SERVICE_CATEGORIES.map((category) => ({
      category,
      text: categories[category] ?? "",
      services: services
        .filter((service) => service.category === category)
        .map((service) => ({ ...serviceSummary(context, service), anchor: anchorOf(service) })),
    }));
    // The first card reaches into a phone's first screen.
    const first = groups.flatMap((group) => group.services)[0];
    if (first?.picture) first.picture = inlined(context.site, first.picture);
    return view(ServicesPage, { page, groups }, { title, description });
  };
  return [{ path: paths.services, view: render }];
}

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
    service: { category, ownForm, picture: picture && inlined(context.site, picture) },
    page,
    fees: feeLines(context, slug),
    reviews: reviewsOf(context.content.reviews, slug).slice(0, isLong ? 3 : 2),
    others: isLong ? others.map((other) => serviceSummary(context, other)) : [],
  };
  const structuredData = breadcrumbs(context, "services", name);
  return { ...view(TreatmentPage, props, { title: page.title, description, picture, structuredData }), service: slug };
}

export function treatmentPages(context: PageContext): PublicPage[] {
  return [...relate(context.content.services, OTHER_TREATMENTS)].flatMap(([service, others]) => {
    const { slug, page } = service;
    return page ? [{ path: servicePath(slug), view: () => treatmentView(context, service, page, others) }] : [];
  });
}
