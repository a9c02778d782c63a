import { paths } from "~/domain/paths";
import { inlined, type PublicPage, type Scene, type View, view } from "~/server/page";
import HomePage from "~/web/pages/home";
import { clinicNodes } from "./clinic-nodes";
import { featuredServices, generalReviews, yearsOpen } from "./selections";

const MOST_DENTISTS = 6;
const MOST_ROOMS = 5;

export function homePage(scene: Scene): PublicPage[] {
  const { site, edition } = scene;
  if (!edition.pages.home) return [];
  const { title, description, priceRange, services, ...page } = edition.pages.home;
  const home = (): View =>
    view(
      HomePage,
      {
        page: { ...page, picture: inlined(site, page.picture) },
        claims: edition.claims,
        years: yearsOpen(scene),
        services: featuredServices(scene, services),
        team: edition.team.filter(({ onHomePage }) => onHomePage).slice(0, MOST_DENTISTS),
        reviews: generalReviews(scene, 2),
        rooms: edition.gallery.filter(({ category }) => category === "clinic").slice(0, MOST_ROOMS),
      },
      { title, description, structuredData: clinicNodes(scene) },
    );
  return [{ path: paths.home, view: home }];
}
