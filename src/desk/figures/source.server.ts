// Where a request came from, in the owner's words.
import type { DeskContext } from "~/desk/context.server";
import { articlePath, dentistPath, paths, servicePath } from "~/domain/paths";
import type { PatientRequest } from "~/domain/request-fields";

const PAGES: Record<string, string> = {
  "": "Straight to the form",
  [paths.home]: "Home page",
  [paths.about]: "About",
  [paths.services]: "Treatments",
  [paths.clinics]: "Branches",
  [paths.gallery]: "Gallery",
  [paths.blog]: "Blog",
  [paths.emergency]: "Emergency",
  [paths.offers]: `Offers (${paths.offers})`,
  [paths.fees]: "Fees",
};

/** The links in the desk's own messages name their reason. */
const CAMPAIGNS = new Map([
  ["recall", "Our check-up reminders"],
  ["sitting", "Our messages about a next sitting"],
  ["no-show", "Our messages after a no-show"],
]);

/** A page that has since gone keeps its address. */
export function pageNames({ server }: DeskContext): (path: string | null) => string {
  const { services, articles, team, ownPages } = server.site().byLanguage.en;
  const names = new Map([
    ...Object.entries(PAGES),
    ...services.map(({ slug, name }) => [servicePath(slug), name] as const),
    ...articles.map(({ slug, title }) => [articlePath(slug), title] as const),
    ...team.map(({ slug, name }) => [dentistPath(slug), name] as const),
    ...ownPages.map(({ path, title }) => [path, title] as const),
  ]);
  return (path) => (path === null ? "Not recorded" : (names.get(path) ?? path));
}

export function campaignName(campaign: string): string {
  return CAMPAIGNS.get(campaign) ?? campaign;
}

export function sourceText({ fromPage, campaign }: PatientRequest, context: DeskContext): string {
  return [
    fromPage && `From the page: ${pageNames(context)(fromPage)}`,
    campaign && `Campaign: ${campaignName(campaign)}`,
  ]
    .filter(Boolean)
    .join("\n");
}
