import type { Service } from "~/content/site";
import { SERVICE_CATEGORIES } from "~/domain/clinic";
import { paths } from "~/domain/paths";
import { type PublicPage, type Scene, type View, view } from "~/server/page";
import ServicesPage from "~/web/pages/services";
import { serviceSummary } from "./cards";

export function servicesPage(scene: Scene): PublicPage[] {
  const { pages, services } = scene.edition;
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
        .map((service) => ({ ...serviceSummary(scene, service), anchor: anchorOf(service) })),
    }));
    return view(ServicesPage, { page, groups }, { title, description });
  };
  return [{ path: paths.services, view: render }];
}
