import { dropFailed, retryMessages } from "~/store/outbox";
import { write } from "~/store/write";
import type { ActionContext } from "./context";

/** Retries one failed or delayed message, or all of them. Resolves to how many. */
export async function sendAgain({ db, clock, delivery }: ActionContext, which: number | "all"): Promise<number> {
  const count = await write(db, () => retryMessages(db, which, clock()));
  delivery.resume();
  return count;
}

export function giveUpOnMessage({ db }: ActionContext, id: number): Promise<void> {
  return write(db, () => dropFailed(db, id));
}
