import { paths } from "~/domain/paths";
import { inlined, type PublicPage, type Scene, type View, view } from "~/server/page";
import OffersPage from "~/web/pages/offers";
import { featuredServices, generalReviews } from "./selections";

export function offersPage(scene: Scene): PublicPage[] {
  const { site, edition } = scene;
  if (!site.switches.offers || !edition.pages.offers) return [];
  const { title, description, picture, treatments, ...page } = edition.pages.offers;
  const offers = (): View =>
    view(
      OffersPage,
      {
        page: { ...page, picture: inlined(site, picture) },
        rating: edition.claims.rating,
        treatments: featuredServices(scene, treatments),
        reviews: generalReviews(scene, 3),
      },
      { title, description, picture },
    );
  return [{ path: paths.offers, view: offers }];
}
