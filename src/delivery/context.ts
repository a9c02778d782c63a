import type { Logger } from "pino";
import type { ProviderSettings, SmtpSettings } from "~/config/delivery";
import type { Site } from "~/content/site";
import type { Clock } from "~/domain/time";
import type { Database } from "~/store/database";

export interface MailSettings extends ProviderSettings {
  /** Can change while the site runs, so read it at each use. */
  smtp: SmtpSettings | null;
  /** The origin of mailed links, with no closing slash. */
  siteUrl: () => string;
}

export interface DeliverySettings extends MailSettings {
  /** Whether any device gets alerts. It too can change. */
  hasDevices: boolean;
  /** A loopback stand-in for the push services. */
  pushOrigin: string | null;
}

export interface DeliveryContext {
  db: Database;
  settings: DeliverySettings;
  site: () => Site;
  clock: Clock;
  log: Logger;
}
