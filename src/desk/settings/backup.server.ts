import { pipeline } from "node:stream/promises";
import { listFolder } from "~/content/folder/listing";
import { dayText, momentText } from "~/desk/cards/describe.server";
import type { DeskContext, DeskRoute } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { renderPage } from "~/desk/shell/render.server";
import { momentAt } from "~/domain/time";
import { loggable } from "~/http/replies";
import { archiveName, withArchive } from "~/store/archive";
import { backUpInSteps, type DailyBackup, isOverdue, lastDailyBackup } from "~/store/backup";
import { backupFolder, DAYS_KEPT } from "~/store/copies";
import { DatabaseError } from "~/store/database";
import BackupPage from "./backup.page";

function whenMade({ date, madeAt }: DailyBackup, context: DeskContext): string {
  if (madeAt) return momentText(madeAt, context);
  return date === momentAt(context.now).date ? "today" : dayText(date, context);
}

function sizeText(bytes: number): string {
  return bytes < 1e9 ? `${Math.max(1, Math.round(bytes / 1e6))} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

async function backupPage(context: DeskContext, failure: string = ""): Promise<void> {
  const { dataDir, ownContentDir } = context.server.settings;
  const last = lastDailyBackup(dataDir);
  const { files } = await listFolder(ownContentDir);
  const pragma = (name: string): number => Number(context.db.$client.pragma(name, { simple: true }));
  const bytes = files.reduce((sum, { size }) => sum + size, pragma("page_count") * pragma("page_size"));
  const props = {
    last: last && { when: whenMade(last, context), hasContent: last.hasContent },
    isOverdue: isOverdue(last, context.now),
    hasOwnContent: files.length > 0,
    daysKept: DAYS_KEPT,
    size: sizeText(bytes),
    failure,
  };
  await renderPage(context, "Backup", BackupPage, props, failure ? 503 : 200);
}

/** A plain GET with a length, which a phone's browser hands to its download manager and shows the progress of. */
async function download(context: DeskContext): Promise<void> {
  const { db, server, response, now } = context;
  const { settings } = server;
  const copyDatabase = (file: string): Promise<void> => backUpInSteps(db, file);
  try {
    await withArchive({ settings, scratchFolder: backupFolder(settings.dataDir), copyDatabase }, ({ bytes, stream }) =>
      pipeline(stream, response.attachment(archiveName(now)).set("content-length", String(bytes))),
    );
  } catch (error) {
    // The download was cancelled.
    if ((error as NodeJS.ErrnoException).code === "ERR_STREAM_PREMATURE_CLOSE") return;
    server.log.error({ error: loggable(error) }, "A backup could not be downloaded");
    // Once it has begun, the browser sees it end short of its length and says that it failed.
    if (response.destroyed) return;
    const cause = error instanceof DatabaseError ? ` ${error.message}` : "";
    await backupPage(
      context,
      `The backup could not be made, so nothing was downloaded.${cause} If it fails again, tell whoever runs the site.`,
    );
  }
}

export const BACKUP_ROUTES: DeskRoute[] = [
  { method: "get", path: deskPaths.backup, handle: backupPage },
  { method: "get", path: deskPaths.backupDownload, handle: download },
];
