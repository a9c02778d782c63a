import { branchName, needsMoving } from "~/domain/appointment-times";
import { onlyBranch } from "~/domain/clinic";
import { isUnanswered, type StoredRequest } from "~/domain/stored-request";
import type { Instant } from "~/domain/time";
import type { Wording } from "./wording";

/** One person's time or else her status. The branch is given unless it goes without saying. */
export function personLine(
  person: StoredRequest,
  usualBranch: string | undefined,
  { clinic, words, format }: Wording,
  now: Instant,
): string {
  const { name, status, appointment } = person;
  const say = words.visit.companion;
  if (status === "cancelled" || status === "declined") return `${name}: ${say.cancelled}`;
  if (!appointment) return `${name}: ${say.notBooked}`;
  if (status !== "confirmed") return `${name}: ${say.past}`;
  if (needsMoving(clinic, person, now)) return `${name}: ${say.mustMove}`;
  const { branch, date, time } = appointment;
  const place = branch === (usualBranch ?? onlyBranch(clinic)?.id) ? "" : `, ${branchName(clinic, branch)}`;
  return `${name}: ${format.day(date)}, ${format.time(time)}${place}`;
}

/** How each companion's visit stands, a line each. Empty while they are all still waiting for an answer. */
export function familyText(lead: StoredRequest, party: StoredRequest[], wording: Wording, now: Instant): string {
  const usualBranch = lead.status === "confirmed" ? lead.appointment?.branch : undefined;
  if (party.length > 0) return party.map((one) => personLine(one, usualBranch, wording, now)).join("\n");
  if (isUnanswered(lead)) return "";
  return lead.companions.map(({ name }) => `${name}: ${wording.words.visit.companion.notBooked}`).join("\n");
}
