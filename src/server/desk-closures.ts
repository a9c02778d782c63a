import type { Site } from "~/content/site";
import type { Closure } from "~/domain/clinic";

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
  const editions = Object.entries(site.editions).map(([language, edition]) => [
    language,
    { ...edition, clinic: { ...edition.clinic, closures: [...edition.clinic.closures, ...added] } },
  ]);
  return { ...site, editions: Object.fromEntries(editions) };
}
