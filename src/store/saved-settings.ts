import { eq, inArray } from "drizzle-orm";
import { type MailVariables, type SmtpSettings, smtpSettings } from "~/config/delivery";
import type { Settings } from "~/config/settings";
import type { Database } from "./database";
import { savedSettings } from "./schema";

const MAIL_NAMES = ["SMTP_URL", "MAIL_FROM", "MAIL_TO"] as const;

/** SMTP_URL holds the password. */
export function savedMail(db: Database): MailVariables {
  const rows = db.select().from(savedSettings).where(inArray(savedSettings.name, MAIL_NAMES)).all();
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

/** Call inside write(). What is left out is removed. */
export function replaceSavedMail(db: Database, mail: MailVariables): void {
  for (const name of MAIL_NAMES) {
    const value = mail[name];
    db.delete(savedSettings).where(eq(savedSettings.name, name)).run();
    if (value) db.insert(savedSettings).values({ name, value }).run();
  }
}

/** The settings in force. `smtp` is looked up at each use, so it needs `db` open and is never out of date. */
export function withSavedSettings(settings: Settings, db: Database): Settings {
  return {
    ...settings,
    get smtp(): SmtpSettings | null {
      return settings.smtp ?? smtpSettings(settings.mailEnvironment, savedMail(db));
    },
  };
}
