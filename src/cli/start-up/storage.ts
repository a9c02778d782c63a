// A running server's hold on its data folder.
import { existsSync, writeFileSync } from "node:fs";
import { ownContentMarker, SAMPLE_CONTENT, type Settings } from "~/config/settings";
import { problemFrom, type SystemProblem } from "~/http/system-problem";
import {
  checkPages,
  closeDatabase,
  type Database,
  emptyLog,
  openDatabase,
  openPlaceholderDatabase,
} from "~/store/database";
import { finishRestore } from "~/store/finish-restore";
import { lockDataFolder } from "~/store/lock";
import { lastWriteFault } from "~/store/write";
import { keepDailyBackups } from "./daily-backup";
import type { Runtime } from "./start";

export interface Storage {
  db: Database;
  /** False while `db` is only a placeholder. */
  isOpen: boolean;
  /** Resolves once the day's backup has been tried. */
  started: Promise<void>;
  problems(): SystemProblem[];
  close(): Promise<void>;
}

function writeProblems(db: Database, dataDir: string): SystemProblem[] {
  const fault = lastWriteFault(db);
  const fix = `Check that ${dataDir} has its database, room on its disk and permission to write.`;
  return fault ? [{ message: `Nothing can be saved: ${fault.message}.`, fix }] : [];
}

export function openStorage(settings: Settings, runtime: Runtime, lockWaitMs?: number): Storage {
  const { dataDir, contentDir } = settings;
  const unlock = lockDataFolder(dataDir, lockWaitMs);
  let db: Database;
  try {
    // A site that was waiting for its database may have seen a restore killed.
    finishRestore(dataDir);
    const marker = ownContentMarker(dataDir);
    if (contentDir !== SAMPLE_CONTENT && !existsSync(marker)) writeFileSync(marker, "", { mode: 0o600 });
    db = openDatabase(dataDir, checkPages);
  } catch (error) {
    // Leaves the way clear for a restore.
    unlock();
    throw error;
  }
  // The last server may have been killed just after an erasure.
  emptyLog(db);
  const backups = keepDailyBackups(db, settings, runtime);
  return {
    db,
    isOpen: true,
    started: backups.started,
    problems: () => [...writeProblems(db, dataDir), ...backups.problems()],
    async close(): Promise<void> {
      await backups.stop();
      closeDatabase(db);
      unlock();
    },
  };
}

/** Stores nothing. `whyNot` gives the latest error from openStorage(). */
export function placeholderStorage(whyNot: () => unknown): Storage {
  const db = openPlaceholderDatabase();
  return {
    db,
    isOpen: false,
    started: Promise.resolve(),
    problems: () => [problemFrom("The forms and the front desk are off.", whyNot())],
    close: async () => closeDatabase(db),
  };
}
