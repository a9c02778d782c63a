import type { Service } from "~/content/site";
import { SERVICE_CATEGORIES } from "~/domain/clinic";
import { paths } from "~/domain/paths";
import { inlined, type PageContext, type PublicPage, type View, view } from "~/server/page";
import ServicesPage from "~/web/pages/services";
import { serviceSummary } from "./cards";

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
