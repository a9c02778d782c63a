import { paths } from "~/domain/paths";
import { inlined, type PageContext, type PublicPage, type View, view } from "~/site/rendering/page.server";
import { featuredServices, generalReviews, yearsOpen } from "~/site/rendering/selections.server";
import { clinicNodes } from "~/site/rendering/structured-data.server";
import HomePage from "./home.page";

const MOST_DENTISTS = 8;
const MOST_ROOMS = 5;

export function homePage(context: PageContext): PublicPage[] {
  const { site, content } = context;
  if (!content.pages.home) return [];
  const { title, description, priceRange, services, ...page } = content.pages.home;
  const home = (): View =>
    view(
      HomePage,
      {
        page: { ...page, picture: inlined(site, page.picture) },
        claims: content.claims,
        years: yearsOpen(context),
        services: featuredServices(context, services),
        team: content.team.filter(({ onHomePage }) => onHomePage).slice(0, MOST_DENTISTS),
        reviews: generalReviews(context, 2),
        rooms: content.gallery.filter(({ category }) => category === "clinic").slice(0, MOST_ROOMS),
      },
      { title, description, structuredData: clinicNodes(context) },
    );
  return [{ path: paths.home, view: home }];
}
