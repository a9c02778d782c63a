import { PlainError } from "~/config/plain-error";
import type { Settings } from "~/config/settings";
import { bestCopy } from "~/store/copies";
import { hasDatabase } from "~/store/database";

/** Run in the wrong folder, a command would report on data that no site uses, or make some. */
export function requireDataFolder(settings: Settings): Settings {
  const { dataDir, isDataDirIntended } = settings;
  if (isDataDirIntended || hasDatabase(dataDir) || bestCopy(dataDir)) return settings;
  throw new PlainError(
    `There is no database in ${dataDir}, and ${process.cwd()} is not a clinic's folder. Run this in the clinic's folder, or set DATA_DIR.`,
  );
}
