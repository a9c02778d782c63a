// Keeps a family's requests in step when one is renamed or erased. Each runs inside a transaction.
import type { StoredRequest } from "~/domain/stored-request";
import type { Database } from "~/store/database";
import { findRequest, listParty, saveFamily } from "~/store/requests";

/** Changes a companion's name in the request that named her. Null takes her out of it. */
export function renameCompanion(db: Database, companion: StoredRequest, name: string | null): void {
  const lead = companion.party ? findRequest(db, "id", companion.party) : null;
  if (!lead) return;
  const at = lead.companions.findIndex((one) => one.name === companion.name);
  const companions = lead.companions.flatMap((one, index) => (index !== at ? one : name ? { ...one, name } : []));
  saveFamily(db, lead.id, { companions });
}

/** Once a family's first request is erased, the next takes its place, so that the rest still move together. */
export function handOverFamily(db: Database, erasedId: string): void {
  const party = listParty(db, erasedId);
  const lead = party.find(({ status }) => status === "confirmed") ?? party[0];
  if (!lead) return;
  const others = party.filter((one) => one !== lead);
  saveFamily(db, lead.id, { party: null, companions: others.map(({ name, treatments }) => ({ name, treatments })) });
  for (const { id } of others) saveFamily(db, id, { party: lead.id });
}
