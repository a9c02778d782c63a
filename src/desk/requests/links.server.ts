import { cardsOf } from "~/desk/cards/cards.server";
import type { DeskContext } from "~/desk/context.server";
import type { StoredRequest } from "~/domain/stored-request";
import { patientOf } from "~/store/patients";
import { findRequest, listParty } from "~/store/requests";
import type { RequestLinks } from "./summary";

export function linksOf(context: DeskContext, request: StoredRequest): RequestLinks {
  const { db } = context;
  const leadId = request.party ?? request.id;
  const party = [findRequest(db, "id", leadId) ?? [], listParty(db, leadId)]
    .flat()
    .filter(({ id }) => id !== request.id);
  return { patientId: patientOf(db, request)?.id ?? null, party: cardsOf(party, context) };
}
