import { existsSync } from "node:fs";
import { type Instant, MINUTE, momentAt } from "~/domain/time";
import { problemFrom, type SystemProblem } from "~/http/system-problem";
import { backUpDaily, isOverdue, lastDailyBackup, OVERDUE_AFTER } from "~/store/backup";
import { backupFolder, removeUnfinished } from "~/store/copies";
import { backUpContent, removeExpiredContent } from "~/store/daily-content";
import type { Database } from "~/store/database";
import { lockFile } from "~/store/lock";
import type { ClinicFolders } from "~/store/open-content";
import type { Runtime } from "./start";

const LOOK_EVERY: number = 10 * MINUTE;
const TICK_MS = 1000;

export interface DailyBackups {
  /** Resolves when the first try has ended, well or not. */
  started: Promise<void>;
  problems(): SystemProblem[];
  stop(): Promise<void>;
}

/** Judges by the files alone, so that another process can ask. */
export function overdueBackup(dataDir: string, now: Instant): SystemProblem[] {
  const last = lastDailyBackup(dataDir);
  // A command can make the database before the site has ever run.
  if (!isOverdue(last, now) || (!last && !existsSync(lockFile(dataDir)))) return [];
  const message = `The daily backup is overdue. ${last ? `The last is from ${last.date}.` : "None has been made."}`;
  const fix = `Start the site if it is stopped. If not, check that it has room and permission to write in ${backupFolder(dataDir)}.`;
  return [{ message, fix }];
}

/** Makes each day's copy at start-up or soon after India's midnight. */
export function keepDailyBackups(db: Database, folders: ClinicFolders, { clock, log }: Runtime): DailyBackups {
  const { dataDir } = folders;
  let inFlight: Promise<void> | null = null;
  let lookedAt: Instant = 0;
  let failure: SystemProblem[] = [];
  let isFirst = true;

  async function backUp(): Promise<void> {
    // Only at start-up: later, an unfinished file may belong to a `backup` command that is still running.
    if (isFirst) removeUnfinished(dataDir);
    isFirst = false;
    // The database goes first, so that a fault in the content cannot cost the day's copy of the requests.
    const database = await backUpDaily(db, dataDir, momentAt(lookedAt).date);
    await backUpContent(folders, database).finally(() => removeExpiredContent(dataDir, database));
    failure = [];
  }

  function look(): Promise<void> {
    lookedAt = clock();
    return backUp()
      .catch((error) => {
        failure = [problemFrom("The daily backup failed.", error)];
        log.error(failure[0], "The daily backup failed");
      })
      .finally(() => {
        inFlight = null;
      });
  }

  inFlight = look();
  // Goes by the clock, as a timer stands still while the machine sleeps.
  const timer = setInterval(() => {
    if (Math.abs(clock() - lookedAt) >= LOOK_EVERY) inFlight ??= look();
  }, TICK_MS).unref();

  return {
    started: inFlight,
    problems: () => (inFlight && clock() - lookedAt > OVERDUE_AFTER ? overdueBackup(dataDir, clock()) : failure),
    async stop(): Promise<void> {
      clearInterval(timer);
      await inFlight;
    },
  };
}
