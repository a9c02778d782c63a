import { paths } from "~/domain/paths";
import { type PageContext, type PublicPage, type View, view } from "~/server/page";
import ClinicsPage from "~/web/pages/clinics";
import { clinicNodes } from "./clinic-nodes";

export function clinicsPage(context: PageContext): PublicPage[] {
  if (!context.content.pages.clinics) return [];
  const { title, description, ...page } = context.content.pages.clinics;
  const clinics = (): View => view(ClinicsPage, { page }, { title, description, structuredData: clinicNodes(context) });
  return [{ path: paths.clinics, view: clinics }];
}
