import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline/promises";
import { PlainError } from "~/config/plain-error";
import type { Settings } from "~/config/settings";
import { slotValue } from "~/domain/formats";
import type { StoredRequest } from "~/domain/stored-request";
import { backupFolder, DAYS_KEPT } from "~/store/copies";
import { type Differences, type RestorePlan, restore } from "~/store/restore";

function standing({ status, appointment }: StoredRequest): string {
  return appointment ? `${status}, ${appointment.date} ${slotValue(appointment.time)}, ${appointment.branch}` : status;
}

function listed(heading: string, lines: string[]): string {
  return [`${heading}: ${lines.length}`, ...lines].join("\n  ");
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

async function confirm(): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question("Restore it? (yes/no) ").catch(() => "");
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new PlainError("Nothing was changed.");
}

export async function restoreBackup({ dataDir }: Settings, file: string, { yes }: { yes?: boolean }): Promise<void> {
  if (!existsSync(file)) throw new PlainError(`There is no file ${resolve(file)}. Look in ${backupFolder(dataDir)}.`);
  const setAside = await restore(resolve(file), dataDir, Date.now(), async (plan) => {
    console.log(describePlan(plan, dataDir));
    if (!yes && process.stdin.isTTY && process.stdout.isTTY) await confirm();
  });
  console.log(`Restored into ${dataDir}`);
  if (setAside) console.log(`The data that this replaced is kept for ${DAYS_KEPT} days in ${setAside}`);
  console.log(`At the desk, redo the changes and erasures made since the backup. Then send any held mail from Problems.
Closures and staff accounts are as they were at the backup: check the accounts with "dental-site staff list".`);
}
