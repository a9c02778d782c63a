import { SERVICE_CATEGORIES } from "~/domain/clinic";
import { paths } from "~/domain/paths";
import { type PublicPage, type Scene, type View, view } from "~/server/page";
import ServicesPage from "~/web/pages/services";
import { serviceSummary } from "./cards";

export function servicesPage(scene: Scene): PublicPage[] {
  const { pages, services } = scene.edition;
  if (!pages.services) return [];
  const { title, description, categories, ...page } = pages.services;

  const render = (): View => {
    const groups = SERVICE_CATEGORIES.map((category) => ({
      category,
      text: categories[category] ?? "",
      services: services
        .filter((service) => service.category === category)
        .map((service) => ({ ...serviceSummary(scene, service), anchor: service.anchor ?? undefined })),
    }));
    return view(ServicesPage, { page, groups }, { title, description });
  };
  return [{ path: paths.services, view: render }];
}
