import type { SmtpSettings } from "~/config/delivery";
import type { Email } from "./mail/email";
import { type Addressing, createMailer, type Mailer } from "./smtp";

export interface Mailers {
  send(smtp: SmtpSettings, mail: Email, addressing: Addressing): Promise<void>;
  /** Aborts any mail being sent. */
  close(): void;
}

/** Follows changes to the settings. The old mailer finishes first, as a mail that is cut off may arrive twice. */
export function openMailers(): Mailers {
  const open = new Map<string, { mailer: Mailer; sending: number }>();
  let latest = "";

  function closeUnused(): void {
    for (const [key, { mailer, sending }] of open) {
      if (key === latest || sending > 0) continue;
      mailer.close();
      open.delete(key);
    }
  }

  return {
    async send(smtp, mail, addressing) {
      latest = JSON.stringify(smtp);
      const entry = open.get(latest) ?? { mailer: createMailer(smtp), sending: 0 };
      open.set(latest, entry);
      entry.sending += 1;
      try {
        await entry.mailer.send(mail, addressing);
      } finally {
        entry.sending -= 1;
        closeUnused();
      }
    },
    close(): void {
      for (const { mailer } of open.values()) mailer.close();
    },
  };
}
