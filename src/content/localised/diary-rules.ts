import type { BookingFile } from "~/content/schemas/booking";
import type { ClinicFile } from "~/content/schemas/clinic";
import type { TeamMember } from "~/content/site";
import type { DiaryRules } from "~/domain/diary";

/** The team is in the diary once chairs, or any dentist's days or treatments, are stated. */
export function toDiaryRules({ branches }: ClinicFile, team: TeamMember[], { lengths }: BookingFile): DiaryRules {
  const chairs = [...branches].flatMap(([id, branch]) => (branch.chairs ? [[id, branch.chairs]] : []));
  const hasDentists =
    chairs.length > 0 || team.some(({ worksAt, treatments }) => worksAt.length + treatments.length > 0);
  return {
    dentists: hasDentists ? team.map(({ id, name, worksAt, treatments }) => ({ id, name, worksAt, treatments })) : [],
    chairs: Object.fromEntries(chairs),
    lengths: Object.fromEntries(lengths.map(({ treatment, minutes }) => [treatment, minutes])),
  };
}
