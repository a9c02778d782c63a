import { paths } from "~/domain/paths";
import { type PageContext, type PublicPage, type View, view } from "~/site/rendering/page.server";
import { clinicNodes } from "~/site/rendering/structured-data.server";
import ClinicsPage from "./clinics.page";

export function clinicsPage(context: PageContext): PublicPage[] {
  if (!context.content.pages.clinics) return [];
  const { title, description, ...page } = context.content.pages.clinics;
  const clinics = (): View =>
    view(
      ClinicsPage,
      { page, gettingHere: context.content.gettingHere },
      { title, description, structuredData: clinicNodes(context) },
    );
  return [{ path: paths.clinics, view: clinics }];
}
