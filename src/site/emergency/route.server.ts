import { paths } from "~/domain/paths";
import { type PageContext, type PublicPage, view } from "~/site/rendering/page.server";
import EmergencyPage from "./emergency.page";

export function emergencyPage({ content, locale }: PageContext): PublicPage[] {
  if (!content.pages.emergency) return [];
  const { title, description, whileClosed, swelling, firstAid, ...page } = content.pages.emergency;
  // No clinic's page goes without these two, so the catalogue stands in for what its file leaves out.
  const standard = locale.words.standardAdvice;
  const topics = [...firstAid.topics, swelling ?? standard.swelling];
  const props = {
    page: { ...page, firstAid: { ...firstAid, topics } },
    whileClosed: whileClosed ?? standard.whileClosed,
  };
  const head = { title, description, picture: firstAid.picture };
  return [{ path: paths.emergency, view: () => view(EmergencyPage, props, head) }];
}
