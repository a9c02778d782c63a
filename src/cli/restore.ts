import { readdirSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline/promises";
import { PlainError } from "~/config/plain-error";
import type { Settings } from "~/config/settings";
import { slotValue } from "~/domain/formats";
import type { StoredRequest } from "~/domain/stored-request";
import { backupFolder, DAYS_KEPT } from "~/store/copies";
import { isWithin } from "~/store/open-content";
import { type Differences, type RestorePlan, restore } from "~/store/restore";
import type { ContentPlan } from "~/store/restore-content";
import { isWholeBackup } from "~/store/unpack";
import { requireDataFolder } from "./data-folder";

interface RestoreOptions {
  yes?: boolean;
  dataOnly?: boolean;
}

const MOST_FILES_LISTED = 20;

function standing({ status, appointment }: StoredRequest): string {
  return appointment ? `${status}, ${appointment.date} ${slotValue(appointment.time)}, ${appointment.branch}` : status;
}

function listed(heading: string, lines: string[], count: number = lines.length): string {
  return [`${heading}: ${count}`, ...lines].join("\n  ");
}

function describeDifferences({ dropped, broughtBack, changed }: Differences): string {
  const line = (request: StoredRequest): string => `${request.id} (${standing(request)})`;
  const changes = changed.map(({ present, backedUp }) =>
    standing(present) === standing(backedUp)
      ? `${line(present)} goes back to its earlier details`
      : `${line(present)} goes back to: ${standing(backedUp)}`,
  );
  return [
    listed("To be dropped, as the backup does not have them", dropped.map(line)),
    listed("To be put back as they were, though since changed, moved or cancelled", changes),
    listed("To be brought back, though erased or missing now", broughtBack.map(line)),
  ].join("\n");
}

function describePlan({ requests, heldBack, differences }: RestorePlan, dataDir: string): string {
  const unknown = `${dataDir} has no data that can be read, so what has happened since the backup is unknown. Newer requests will be missing, and visits since cancelled, moved or erased will be back.`;
  return `Requests and messages in the backup: ${requests}
${differences ? describeDifferences(differences) : unknown}
Mail to be held back, reminders included: ${heldBack}`;
}

function listedFiles(heading: string, files: string[]): string {
  const more = files.length - MOST_FILES_LISTED;
  const lines = [...files.slice(0, MOST_FILES_LISTED), ...(more > 0 ? [`and ${more} more`] : [])];
  return listed(heading, lines, files.length);
}

function describeContent(plan: ContentPlan, contentDir: string): string {
  switch (plan.kind) {
    case "not-asked":
      return "The content and photos are left as they are.";
    case "not-in-backup":
      return "This backup holds no content or photos, so they are left as they are.";
    case "same":
      return `The content and photos in ${contentDir} are the same as the backup's.`;
    case "bundled-sample":
      return `The backup's content and photos are NOT restored, as ${contentDir} is the package's own sample. To have them, set CONTENT_DIR to another folder or restore in a new, empty one.`;
    case "replace":
      return [
        `The content and photos in ${contentDir} become the backup's. To keep them as they are, use --data-only.`,
        listedFiles("Files to be removed, as the backup does not have them", plan.removed),
        listedFiles("Files to be put back as they were, though since changed", plan.changed),
        listedFiles("Files to be added", plan.added),
      ].join("\n");
  }
}

async function confirm(): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question("Restore it? (yes/no) ").catch(() => "");
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new PlainError("Nothing was changed.");
}

/** A new machine's folder holds only the package, backups and what a refused restore left. */
function isNewFolder(backup: string): boolean {
  const expected = /^\.|^(node_modules|package(-lock)?\.json|data)$|\.(tgz|zip|db|log)$/;
  return readdirSync(".").every((name) => expected.test(name) || isWithin(resolve(name), backup));
}

function aboutSettings({ siteUrl }: Settings, backedUpUrl: string | null): string {
  const notHeld =
    "A backup does not hold .env, or the machine's service and HTTPS set-up. On a new machine, copy the old .env or set SITE_URL and any mail, provider and analytics settings again.";
  if (!backedUpUrl || backedUpUrl === siteUrl) return notHeld;
  return `${notHeld}
This clinic ran at ${backedUpUrl}, but SITE_URL here is ${siteUrl ?? "not set"}. To serve it there, put this line in .env:
  SITE_URL=${backedUpUrl}`;
}

export async function restoreBackup(
  settings: Settings,
  file: string,
  { yes, dataOnly }: RestoreOptions,
): Promise<void> {
  const { dataDir, ownContentDir } = settings;
  const backup = resolve(file);
  if (!statSync(backup, { throwIfNoEntry: false })?.isFile())
    throw new PlainError(`There is no file ${backup}. Look in ${backupFolder(dataDir)}.`);
  const isWhole = isWholeBackup(backup);
  if (!(isWhole && isNewFolder(backup)))
    requireDataFolder(settings, isWhole ? "the clinic's folder or a new, empty one" : undefined);

  let backedUpUrl: string | null = null;
  async function approve(plan: RestorePlan): Promise<void> {
    backedUpUrl = plan.siteUrl;
    console.log(`${describePlan(plan, dataDir)}\n${describeContent(plan.content, ownContentDir)}`);
    if (!yes && process.stdin.isTTY && process.stdout.isTTY) await confirm();
  }
  const setAside = await restore(backup, dataDir, Date.now(), approve, dataOnly ? null : ownContentDir);
  console.log(`Restored into ${dataDir}`);
  if (setAside) console.log(`What this replaced is kept for ${DAYS_KEPT} days in ${setAside}`);
  console.log(`At the desk, redo the changes and erasures made since the backup. Then send any held mail from Problems.
Closures and staff accounts are as they were at the backup: check the accounts with "dental-site staff list".
Dentists' calendar links no longer work, in case one had been revoked: make new ones at /desk/calendars.
Alerts are off on every device, for the same reason: turn them on again at /desk/alerts.
${aboutSettings(settings, backedUpUrl)}`);
}
