import type { Closure } from "~/domain/clinic";
import type { Site } from "./site";

/** The content with the desk's closures added to every language, for the server and the export alike. */
export function withDeskClosures(site: Site, stored: Closure[]): Site {
  // Field by field, as pages carry these and must not name the member of staff.
  const added = stored.map(({ branch, firstDay, lastDay, hours, reason }) => ({
    branch,
    firstDay,
    lastDay,
    hours,
    reason,
  }));
  const byLanguage = Object.entries(site.byLanguage).map(([language, content]) => [
    language,
    { ...content, clinic: { ...content.clinic, closures: [...content.clinic.closures, ...added] } },
  ]);
  return { ...site, byLanguage: Object.fromEntries(byLanguage) };
}
