import { resolve, sep } from "node:path";
import { PlainError } from "~/config/plain-error";
import type { Settings } from "~/config/settings";
import { withDeskClosures } from "~/content/desk-closures";
import { loadSite } from "~/content/load";
import { reportProblems, reportUnusable } from "~/content/problem";
import type { Closure } from "~/domain/clinic";
import type { Clock } from "~/domain/time";
import { momentAt } from "~/domain/time";
import { hasBrowserChannel } from "~/providers/browser";
import { publish } from "~/site/rendering/publication.server";
import { listClosures } from "~/store/closures";
import { closeDatabase, openExistingDatabase } from "~/store/database";
import { withSavedSettings } from "~/store/saved-settings";
import { exportFiles } from "./files.server";
import { writeExport } from "./folder.server";

function warnings({ providers, smtp, siteUrl }: Settings): string[] {
  return [
    !hasBrowserChannel(providers) &&
      "Neither Formspree nor EmailJS is set up, so the forms send nothing: they hand over to a WhatsApp message or an e-mail.",
    smtp && "SMTP needs a server, so the exported site does not use it.",
    !siteUrl && "SITE_URL is not set, so there is no sitemap.xml, canonical address or link preview.",
  ].filter((line) => typeof line === "string");
}

function readStored(settings: Settings): { closures: Closure[]; smtp: Settings["smtp"] } {
  const db = openExistingDatabase(settings.dataDir);
  if (!db) return { closures: [], smtp: settings.smtp };
  const stored = { closures: listClosures(db), smtp: withSavedSettings(settings, db).smtp };
  closeDatabase(db);
  return stored;
}

/** Reads only the desk's closures and settings from the database, so nothing about a patient can get in. */
export async function exportSite(
  directory: string,
  settings: Settings,
  { clock, tell }: { clock: Clock; tell(line: string): void },
): Promise<void> {
  const { contentDir, dataDir, siteUrl, providers, gaMeasurementId } = settings;
  const folder = resolve(directory);
  if ((folder + sep).startsWith(contentDir + sep)) {
    throw new PlainError(`${folder} is in the content folder. Name a folder outside it.`);
  }
  const loaded = await loadSite(contentDir, { clock, dataDir, onProgress: tell });
  if ("problems" in loaded) {
    throw new PlainError(reportUnusable(loaded.problems, contentDir));
  }

  const now = clock();
  const target = { origin: siteUrl, browserProviders: providers, analyticsId: gaMeasurementId };
  const { closures, smtp } = readStored(settings);
  const publication = publish(withDeskClosures(loaded.site, closures), momentAt(now).date, target);
  await writeExport(folder, exportFiles(publication, now)).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? new PlainError(`Cannot write to ${folder}: ${error.message}.`) : error;
  });

  tell(`Wrote ${publication.pages.size} pages to ${folder}, from the content in ${contentDir}.`);
  for (const line of [...reportProblems(loaded.site.notices, contentDir), ...warnings({ ...settings, smtp })])
    tell(line);
}
