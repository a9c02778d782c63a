import type { Branch, TreatmentLists } from "./clinic";
import { exactOptions } from "./describe";
import type { BookingForm, PublicForm } from "./request";

/** A form's answers by field name. Tick boxes can give several. */
export type FieldValues = Record<string, string[]>;

/** The options that a treatment page chooses: one on the exact-time form, one on the two others. */
export interface ServiceChoice {
  slug: string;
  exact: string;
  quick: string;
}

export interface Offered {
  branches: Branch[];
  treatments: TreatmentLists;
  services: ServiceChoice[];
  /** The health plans' titles. */
  plans: string[];
}

const TREATMENT_FIELD: Record<BookingForm, string> = {
  exact: "treatmentType",
  family: "treatments",
  quick: "treatment",
};

/** Reads ?service=, ?treatment=, ?branch= and ?plan= from a link. Whatever the form does not offer is ignored. */
export function preselect(form: PublicForm, query: URLSearchParams, offered: Offered): FieldValues {
  if (form === "contact") return {};
  const given = (key: string): string => query.get(key)?.trim().toLowerCase() ?? "";
  const list = form === "exact" ? "exact" : "quick";
  const options = form === "exact" ? exactOptions(offered.treatments) : offered.treatments[form];
  const asked = given("treatment");

  const service = offered.services.find(({ slug }) => slug === given("service") || slug === asked);
  // A link made for one form still works on another, through a service that names both options.
  const likeService = service ?? offered.services.find(({ exact, quick }) => exact === asked || quick === asked);
  const treatment = options.find(({ id }) => id === asked) ?? options.find(({ id }) => id === likeService?.[list]);
  const branch = offered.branches.find(({ id }) => id === given("branch"));
  const plan = offered.plans.find((title) => title.toLowerCase() === given("plan"));

  return {
    ...(service && { service: [service.slug] }),
    ...(treatment && { [TREATMENT_FIELD[form]]: [treatment.id] }),
    ...(branch && { branch: [branch.id] }),
    ...(plan && { message: [plan] }),
  };
}

/** The link that would give these preselections on any of the forms. */
export function preselectQuery(values: FieldValues, plans: string[]): Record<string, string | undefined> {
  const treatment = Object.values(TREATMENT_FIELD).flatMap((field) => values[field] ?? [])[0];
  return {
    service: values.service?.[0],
    treatment: values.service?.[0] ? undefined : treatment,
    branch: values.branch?.[0],
    // The title alone, as the rest of the message is private. One title may hold another, so the longest wins.
    plan: plans.filter((title) => values.message?.[0]?.includes(title)).sort((a, b) => b.length - a.length)[0],
  };
}

export function valuesOf(data: FormData): FieldValues {
  const values: FieldValues = Object.create(null);
  for (const [name, value] of data) {
    if (typeof value !== "string") continue;
    values[name] ??= [];
    values[name].push(value);
  }
  return values;
}
