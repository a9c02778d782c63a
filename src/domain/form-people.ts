// The rules for a form's preferred dentist, and for the other people of a family.
import type { Answers } from "./answers";
import type { FormRules } from "./forms";
import { LIMITS } from "./request";
import type { Companion } from "./request-fields";

/** A dentist whom a form offers. Forms and links name her by her slug. */
export interface OfferedDentist {
  id: string;
  slug: string;
  name: string;
}

/** The names of each other person's fields. The first patient is person 1. */
export const COMPANION_FIELDS: { number: number; added: string; name: string; treatment: string }[] = Array.from(
  { length: LIMITS.companions },
  (_, index) => {
    const number = index + 2;
    return { number, added: `person${number}`, name: `person${number}Name`, treatment: `person${number}Treatment` };
  },
);

export function readDentist(answers: Answers, { team, say }: FormRules): string | null {
  if (team.length === 0 || !answers.line("dentist")) return null;
  const chosen = answers.oneOf(
    "dentist",
    team.map(({ slug }) => slug),
    say.dentistUnknown,
  );
  return team.find(({ slug }) => slug === chosen)?.id ?? null;
}

/** Taking a person's tick away removes her, and one who was added and left blank is nobody. */
export function readCompanions(answers: Answers, { treatments, say }: FormRules): Companion[] {
  const offered = treatments.family.map(({ id }) => id);
  return COMPANION_FIELDS.flatMap((fields) => {
    if (!answers.ticked(fields.added) || !(answers.line(fields.name) || answers.line(fields.treatment))) return [];
    const name = answers.name(fields.name, say.aboutPerson(fields.number, say.nameShort));
    const treatment = answers.oneOf(fields.treatment, offered, say.aboutPerson(fields.number, say.treatmentRequired));
    return { name, treatments: treatment ? [treatment] : [] };
  });
}
