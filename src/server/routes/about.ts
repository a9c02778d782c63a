import { paths } from "~/domain/paths";
import { inlined, type PublicPage, type Scene, type View, view } from "~/server/page";
import AboutPage from "~/web/pages/about";
import { yearsOpen } from "./selections";

export function aboutPage(scene: Scene): PublicPage[] {
  const { site, edition } = scene;
  if (!edition.pages.about) return [];
  const { title, description, picture, ...page } = edition.pages.about;
  const tally = { years: yearsOpen(scene), families: edition.claims.families };
  const about = (): View =>
    view(
      AboutPage,
      { page: { ...page, picture: inlined(site, picture) }, tally, team: edition.team },
      { title, description, picture },
    );
  return [{ path: paths.about, view: about }];
}
