import { eraseRequests } from "~/actions/erase";
import type { StoredRequest } from "~/domain/stored-request";
import { findRequest } from "~/store/requests";
import ErasePage from "~/web/desk/pages/erase";
import { deskPaths } from "~/web/desk/paths";
import type { Call } from "./call";
import { cardsOf } from "./cards";
import { goTo, show } from "./show";

function ticked({ db, answers }: Call): StoredRequest[] {
  return [...new Set(answers.all("id"))].flatMap((id) => findRequest(db, "id", id) ?? []);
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
  const { answers, services } = call;
  const versions = new Map(answers.all("id").map((id) => [id, answers.line(`version-${id}`)]));
  if (await eraseRequests(services, versions)) return goTo(call, deskPaths.inbox, { said: "erased" });
  return showTicked(call, 409, "Not erased: one of these has just changed. Look again before you go on.");
}
