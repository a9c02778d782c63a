import { paths } from "~/domain/paths";
import { type PublicPage, type Scene, type View, view } from "~/server/page";
import ClinicsPage from "~/web/pages/clinics";
import { clinicNodes } from "./clinic-nodes";

export function clinicsPage(scene: Scene): PublicPage[] {
  if (!scene.edition.pages.clinics) return [];
  const { title, description, ...page } = scene.edition.pages.clinics;
  const clinics = (): View => view(ClinicsPage, { page }, { title, description, structuredData: clinicNodes(scene) });
  return [{ path: paths.clinics, view: clinics }];
}
