import { paths } from "~/domain/paths";
import { type PageContext, type PublicPage, view } from "~/site/rendering/page.server";
import EmergencyPage from "./emergency.page";

export function emergencyPage({ content }: PageContext): PublicPage[] {
  if (!content.pages.emergency) return [];
  const { title, description, ...page } = content.pages.emergency;
  const head = { title, description, picture: page.firstAid.picture };
  return [{ path: paths.emergency, view: () => view(EmergencyPage, { page }, head) }];
}
