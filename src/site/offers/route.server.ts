import { paths } from "~/domain/paths";
import { inlined, type PageContext, type PublicPage, type View, view } from "~/site/rendering/page.server";
import { featuredServices, generalReviews } from "~/site/rendering/selections.server";
import OffersPage from "./offers.page";

export function offersPage(context: PageContext): PublicPage[] {
  const { site, content } = context;
  if (!site.switches.offers || !content.pages.offers) return [];
  const { title, description, picture, treatments, ...page } = content.pages.offers;
  const offers = (): View =>
    view(
      OffersPage,
      {
        page: { ...page, picture: inlined(site, picture) },
        rating: content.claims.rating,
        treatments: featuredServices(context, treatments),
        reviews: generalReviews(context, 3),
      },
      { title, description, picture },
    );
  return [{ path: paths.offers, view: offers }];
}
