import type { MailVariables } from "~/config/delivery";
import { emptyLog } from "~/store/database";
import { retryUnsentMail } from "~/store/outbox";
import { replaceSavedMail } from "~/store/saved-settings";
import { write } from "~/store/write";
import type { ActionContext } from "./context";

/** Mail that had not gone is tried with the new settings at once. Resolves to how many. */
export async function saveMailSettings(
  { db, clock, delivery, log }: ActionContext,
  mail: MailVariables,
): Promise<number> {
  const retried = await write(db, () => {
    replaceSavedMail(db, mail);
    return retryUnsentMail(db, clock());
  });
  // The old password leaves the database's files.
  emptyLog(db);
  delivery.resume();
  log.info("The mail settings were changed at the front desk");
  return retried;
}

/** Forgets the password too. Mail that was waiting is listed as failed when its turn comes. */
export async function switchMailOff({ db, delivery, log }: ActionContext): Promise<void> {
  await write(db, () => replaceSavedMail(db, {}));
  emptyLog(db);
  delivery.resume();
  log.info("Mail was switched off at the front desk");
}
