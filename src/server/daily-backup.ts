import { MINUTE, momentAt } from "~/domain/time";
import { backUpDaily } from "~/store/backup";
import { loggable } from "./respond";
import type { Services } from "./services";

const LOOK_EVERY: number = 10 * MINUTE;

/** Makes each day's copy at start-up or soon after India's midnight. The function it gives stops that. */
export function keepDailyBackups({ db, settings, clock, log }: Services): () => Promise<void> {
  let inHand: Promise<void> = Promise.resolve();
  const look = (): void => {
    inHand = inHand
      .then(() => backUpDaily(db, settings.dataDir, momentAt(clock()).date))
      .catch((error) => log.error({ error: loggable(error) }, "The daily backup failed"));
  };
  look();
  const timer = setInterval(look, LOOK_EVERY).unref();
  return () => {
    clearInterval(timer);
    return inHand;
  };
}
