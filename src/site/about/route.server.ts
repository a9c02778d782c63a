import { paths } from "~/domain/paths";
import { inlined, type PageContext, type PublicPage, type View, view } from "~/site/rendering/page.server";
import { yearsOpen } from "~/site/rendering/selections.server";
import AboutPage from "./about.page";

export function aboutPage(context: PageContext): PublicPage[] {
  const { site, content } = context;
  if (!content.pages.about) return [];
  const { title, description, picture, ...page } = content.pages.about;
  const tally = { years: yearsOpen(context), families: content.claims.families };
  const about = (): View =>
    view(
      AboutPage,
      { page: { ...page, picture: inlined(site, picture) }, tally, team: content.team },
      { title, description, picture },
    );
  return [{ path: paths.about, view: about }];
}
