import type { Logger } from "pino";
import type { Site } from "~/content/site";
import type { Clock } from "~/domain/time";
import type { ProviderSettings } from "~/providers/settings";
import type { Database } from "~/store/database";

export interface SmtpSettings {
  url: string;
  /** Null is the clinic's own address, from the content. */
  from: string | null;
  /** Where staff mail goes: one address, or several with commas. Null is the clinic's own. */
  to: string | null;
}

export interface DeliverySettings extends ProviderSettings {
  smtp: SmtpSettings | null;
  /** The origin of mailed links, with no closing slash. */
  siteUrl: () => string;
}

export interface DeliveryParts {
  db: Database;
  settings: DeliverySettings;
  site: () => Site;
  clock: Clock;
  log: Logger;
}
