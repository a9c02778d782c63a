import { paths } from "~/domain/paths";
import { type PublicPage, type Scene, view } from "~/server/page";
import EmergencyPage from "~/web/pages/emergency";

export function emergencyPage({ edition }: Scene): PublicPage[] {
  if (!edition.pages.emergency) return [];
  const { title, description, ...page } = edition.pages.emergency;
  const head = { title, description, picture: page.firstAid.picture };
  return [{ path: paths.emergency, view: () => view(EmergencyPage, { page }, head) }];
}
