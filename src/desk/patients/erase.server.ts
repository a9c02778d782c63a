import { eraseRequests } from "~/actions/erase";
import { cardsOf } from "~/desk/cards/cards.server";
import type { DeskContext } from "~/desk/context.server";
import { deskPaths } from "~/desk/paths";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import type { StoredRequest } from "~/domain/stored-request";
import { findRequest } from "~/store/requests";
import ErasePage from "./erase.page";

function ticked({ db, answers }: DeskContext): StoredRequest[] {
  return [...new Set(answers.all("id"))].flatMap((id) => findRequest(db, "id", id) ?? []);
}

function showTicked(context: DeskContext, status: number, error: string): Promise<void> | void {
  const cards = cardsOf(ticked(context), context);
  if (cards.length === 0) return redirectTo(context, deskPaths.inbox, { said: "untouched" });
  return renderPage(context, "Erase", ErasePage, { cards, error }, status);
}

export function erasePage(context: DeskContext): Promise<void> | void {
  return showTicked(context, 200, "");
}

export async function erase(context: DeskContext): Promise<void> {
  const { answers, server } = context;
  const versions = new Map(answers.all("id").map((id) => [id, answers.line(`version-${id}`)]));
  if (await eraseRequests(server, versions)) return redirectTo(context, deskPaths.inbox, { said: "erased" });
  return showTicked(context, 409, "Not erased: one of these has just changed. Look again before you go on.");
}
