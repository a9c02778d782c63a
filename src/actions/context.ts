import type { Logger } from "pino";
import type { Site } from "~/content/site";
import type { WatchedSite } from "~/content/watch";
import type { Delivery } from "~/delivery/delivery";
import type { Schedule } from "~/domain/clinic";
import type { Clock } from "~/domain/time";
import type { Database } from "~/store/database";
import type { RecentRequests } from "./recent-requests";
/** What an action works with. Each action is one transaction, which holds the change, its history and its mail. */
export interface ActionContext {
  db: Database;
  clock: Clock;
  log: Logger;
  delivery: Delivery;
  /** The content with the desk's closures. It is the same object until either changes, or the date does. */
  site(): Site;
  content: WatchedSite;
  closuresChanged(): void;
  /** Null when the limits on requests are off. */
  recentRequests: RecentRequests | null;
}

export function scheduleOf({ site }: ActionContext): Schedule {
  return site().byLanguage.en.clinic;
}
