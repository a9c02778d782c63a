import type { DeskRequest } from "~/domain/desk";
import { emptyLog } from "~/store/database";
import { eraseRequests, findForDesk } from "~/store/history";
import { write } from "~/store/write";
import ErasePage from "~/web/desk/pages/erase";
import { deskPaths } from "~/web/desk/paths";
import type { Call } from "./call";
import { cardsOf } from "./cards";
import { goTo, show } from "./show";

function ticked({ db, answers }: Call): DeskRequest[] {
  return [...new Set(answers.all("id"))].flatMap((id) => findForDesk(db, "id", id) ?? []);
}

function showTicked(call: Call, status: number, refusal: string): Promise<void> | void {
  const cards = cardsOf(ticked(call), call);
  if (cards.length === 0) return goTo(call, deskPaths.inbox, { said: "untouched" });
  return show(call, "Erase", ErasePage, { cards, refusal }, status);
}

export function erasePage(call: Call): Promise<void> | void {
  return showTicked(call, 200, "");
}

export async function erase(call: Call): Promise<void> {
  const { db, answers, services } = call;
  const erased = await write(db, () => {
    const requests = ticked(call);
    if (requests.some(({ id, version }) => answers.line(`version-${id}`) !== String(version))) return null;
    const ids = requests.map(({ id }) => id);
    eraseRequests(db, ids);
    return ids;
  });
  if (!erased) return showTicked(call, 409, "Not erased: one of these has just changed. Look again before you go on.");
  emptyLog(db);
  services.log.info({ requests: erased }, "Requests were erased at the front desk");
  goTo(call, deskPaths.inbox, { said: "erased" });
}
