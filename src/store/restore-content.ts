// What a restore would do to the content folder.

import { createHash } from "node:crypto";
import { accessSync, constants, createReadStream, existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { isInCheckout, SAMPLE_CONTENT } from "~/config/settings";
import { listFolder } from "~/content/folder/listing";
import { replacedEntries } from "./finish-restore";
import { isWithin } from "./open-content";

export type ContentPlan =
  | { kind: "not-asked" | "not-in-backup" | "bundled-sample" | "same" }
  | { kind: "replace"; added: string[]; changed: string[]; removed: string[] };

async function sha256Of(file: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest("hex");
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

/** Whatever can be foreseen must stop the restore before it has begun. */
function checkReplaceable(contentDir: string, dataDir: string): void {
  const otherwise = "or add --data-only to leave the content as it is";
  if (isWithin(contentDir, dataDir))
    throw new Error(`the data folder is inside ${contentDir}, which would be replaced. Move it out, ${otherwise}`);
  const subfolders = replacedEntries(contentDir).filter((entry) => entry.isDirectory());
  for (const folder of [nearestExisting(contentDir), ...subfolders.map(({ name }) => join(contentDir, name))]) {
    try {
      accessSync(folder, constants.W_OK);
    } catch {
      throw new Error(`this user may not write in ${folder}. Allow that, ${otherwise}`);
    }
  }
}

/** `backedUp` gives the SHA-256 of each file in the backup. */
export async function planContent(
  backedUp: Map<string, string>,
  contentDir: string | null,
  dataDir: string,
): Promise<ContentPlan> {
  if (contentDir === null) return { kind: "not-asked" };
  if (backedUp.size === 0) return { kind: "not-in-backup" };
  const present = new Set((await listFolder(contentDir)).files.map(({ file }) => file));
  const added = [...backedUp.keys()].filter((file) => !present.has(file));
  const removed = [...present].filter((file) => !backedUp.has(file));
  const changed: string[] = [];
  for (const [file, sha256] of backedUp)
    if (present.has(file) && (await sha256Of(join(contentDir, file)).catch(() => null)) !== sha256) changed.push(file);

  if (added.length + changed.length + removed.length === 0) return { kind: "same" };
  if (!isInCheckout() && isWithin(realpathSync(SAMPLE_CONTENT), realpathSync(nearestExisting(contentDir))))
    return { kind: "bundled-sample" };
  checkReplaceable(contentDir, dataDir);
  return { kind: "replace", added, changed, removed };
}
