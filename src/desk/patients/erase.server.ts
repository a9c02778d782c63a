import { eraseRequests } from "~/actions/erase";
import { cardsOf } from "~/desk/cards/cards.server";
import type { DeskContext } from "~/desk/context.server";
import { counted } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import type { StoredRequest } from "~/domain/stored-request";
import { patientHistory } from "~/store/history";
import { listRequestsOf, patientOf } from "~/store/patients";
import { findRequest, listParty } from "~/store/requests";
import ErasePage from "./erase.page";

function ticked({ db, answers }: DeskContext): StoredRequest[] {
  return [...new Set(answers.all("id"))].flatMap((id) => findRequest(db, "id", id) ?? []);
}

/** A patient goes with her last request. */
function lostNotes({ db }: DeskContext, requests: StoredRequest[]): string[] {
  const ids = requests.map(({ id }) => id);
  const patients = new Map(requests.flatMap((one) => patientOf(db, one) ?? []).map((one) => [one.id, one]));
  return [...patients.values()].flatMap(({ id, name }) => {
    const notes = patientHistory(db, id).filter(({ action }) => action === "note").length;
    const isLast = notes > 0 && listRequestsOf(db, id).every((one) => ids.includes(one.id));
    return isLast ? `${name} has no other visit, so the patient's page and its ${counted(notes, "note")} go too.` : [];
  });
}

/** What erasing these means for those who were asked for with them. */
export function familyWarnings({ db, format }: DeskContext, requests: StoredRequest[]): string[] {
  const ids = requests.map(({ id }) => id);
  const warnings = requests.flatMap(({ id, companions }) => {
    const party = listParty(db, id);
    const names = (people: { name: string }[]): string => format.list(people.map(({ name }) => name));
    if (party.length === 0 && companions.length > 0)
      return `One request also asks for ${names(companions)}, not yet booked. That goes with it, so book them first.`;
    const coming = party.filter((one) => one.status === "confirmed" && !ids.includes(one.id));
    return coming.length > 0
      ? `The booking for ${names(coming)} stays, but the family's link and e-mails stop. Send a new link on WhatsApp from their visit.`
      : [];
  });
  return [...new Set(warnings)];
}

function showTicked(context: DeskContext, status: number, error: string): Promise<void> | void {
  const requests = ticked(context);
  const cards = cardsOf(requests, context);
  if (cards.length === 0) return redirectTo(context, deskPaths.inbox, { said: "untouched" });
  return renderPage(
    context,
    "Erase",
    ErasePage,
    { cards, warnings: [...lostNotes(context, requests), ...familyWarnings(context, requests)], error },
    status,
  );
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
