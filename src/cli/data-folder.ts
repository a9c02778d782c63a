import { PlainError } from "~/config/plain-error";
import type { Settings } from "~/config/settings";
import { bestCopy } from "~/store/copies";
import { hasDatabase } from "~/store/database";
import { finishRestore, hasUnfinishedRestore } from "~/store/finish-restore";
import { lockDataFolder } from "~/store/lock";

/** No command may see half of a restore. The settings are read again, as they depend on what content there is. */
export function afterAnyRestore(read: () => Settings): Settings {
  const settings = read();
  if (!hasUnfinishedRestore(settings.dataDir)) return settings;
  const unlock = lockDataFolder(settings.dataDir);
  try {
    const setAside = finishRestore(settings.dataDir);
    console.error(
      `A restore was interrupted, and is now finished.${setAside ? ` What it replaced is in ${setAside}` : ""}`,
    );
  } finally {
    unlock();
  }
  return read();
}

/** Run in the wrong folder, a command would report on data that no site uses, or make some. */
export function requireDataFolder(settings: Settings, rightPlace: string = "the clinic's folder"): Settings {
  const { dataDir, isDataDirIntended } = settings;
  if (isDataDirIntended || hasDatabase(dataDir) || bestCopy(dataDir)) return settings;
  throw new PlainError(
    `There is no database in ${dataDir}, and ${process.cwd()} is not a clinic's folder. Run this in ${rightPlace}, or set DATA_DIR.`,
  );
}
