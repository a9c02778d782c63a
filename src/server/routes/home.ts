import { paths } from "~/domain/paths";
import { inlined, type PublicPage, type Scene, view } from "~/server/page";
import HomePage from "~/web/pages/home";

export function homePage({ site, edition }: Scene): PublicPage[] {
  const page = edition.pages.home;
  if (!page) return [];
  const props = { page: { ...page, picture: inlined(site, page.picture) }, claims: edition.claims };
  return [
    { path: paths.home, view: () => view(HomePage, props, { title: page.title, description: page.description }) },
  ];
}
