import type { Fault } from "~/content/problem";
import type { Clinic } from "~/domain/clinic";
import type { Formats } from "~/domain/formats";
import { spacedPhone } from "~/domain/phone";
import { suggest } from "~/domain/spelling";
import { dateParts, type IsoDate } from "~/domain/time";
import { currentScope } from "./scope";

const FACTS: Record<string, (clinic: Clinic, format: Formats, today: IsoDate) => string> = {
  "clinic.name": ({ name }) => name,
  "clinic.phone": ({ phone }) => spacedPhone(phone),
  "clinic.whatsapp": ({ whatsapp, phone }) => spacedPhone(whatsapp ?? phone),
  "clinic.email": ({ email }) => email,
  "clinic.city": ({ city }) => city,
  "clinic.address": ({ contactAddress }) => contactAddress,
  "clinic.founded": ({ founded }) => String(founded),
  "clinic.years": ({ founded }, _, today) => String(Math.max(0, dateParts(today).year - founded)),
  "clinic.branches": ({ branches }, format) => format.list(branches.map(({ name }) => name)),
  "clinic.hours": ({ officeHours }, format) => format.weekLine(officeHours),
};

/** For choosing one from a list. */
export const FACT_LABELS: Record<string, string> = {
  "clinic.name": "Name of the clinic",
  "clinic.phone": "Phone number",
  "clinic.whatsapp": "WhatsApp number",
  "clinic.email": "E-mail address",
  "clinic.city": "City",
  "clinic.address": "Postal address",
  "clinic.founded": "Opening year",
  "clinic.years": "Years open",
  "clinic.branches": "Names of the branches",
  "clinic.hours": "Office hours",
};

/** Without a readable clinic each placeholder stands for its own name, so other files can still be checked. */
export function placeholdersOf(clinic: Clinic | null, format: Formats, today: IsoDate): Map<string, string> {
  return new Map(Object.entries(FACTS).map(([name, fact]) => [name, clinic ? fact(clinic, format, today) : name]));
}

export function fillPlaceholders(words: string, refuse: (fault: Fault) => void): string {
  const { placeholders } = currentScope();
  return words.replace(
    /\{\{? ?([a-z][\w .-]{0,60}?) ?\}+|\{(?:clinic|fee)\.\w*/gi,
    (whole, name: string | undefined) => {
      const value = placeholders.get(name?.toLowerCase() ?? "");
      if (value !== undefined) return value;
      const known = [...placeholders.keys()].map((one) => `{${one}}`);
      refuse({ message: `${whole} is not a placeholder.`, fix: suggest(whole, known) });
      return whole;
    },
  );
}
