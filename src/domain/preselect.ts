import { type Branch, onlyBranch, type TreatmentLists } from "./clinic";
import type { FieldValues } from "./field-values";
import { TREATMENT_FIELD } from "./forms";
import type { PublicForm } from "./request";
import { findService, optionByName } from "./treatment-options";

export interface Offered {
  branches: Branch[];
  treatments: TreatmentLists;
  /** The health plans' titles. */
  plans: string[];
  /** For each dentist's slug, the sentence that asks for them. */
  dentists: Record<string, string>;
  /** Those whom the form lists, and who so need no sentence. */
  team: { slug: string }[];
}

/** Reads ?service=, ?treatment=, ?branch=, ?plan= and ?dentist= from a link. Whatever the clinic does not offer is ignored. */
export function preselect(form: PublicForm, query: URLSearchParams, offered: Offered): FieldValues {
  if (form === "contact") return {};
  const given = (key: string): string => query.get(key)?.trim().toLowerCase() ?? "";
  const { treatments } = offered;
  const service = findService(treatments, given("service")) ?? findService(treatments, given("treatment"));
  const treatment =
    optionByName(treatments, form, given("treatment")) ?? optionByName(treatments, form, service?.id ?? "");
  const branch = !onlyBranch(offered) && offered.branches.find(({ id }) => id === given("branch"));
  const plan = offered.plans.find((title) => title.toLowerCase() === given("plan"));
  const [dentist, wanted] = Object.entries(offered.dentists).find(([slug]) => slug === given("dentist")) ?? [];
  const isListed = offered.team.some(({ slug }) => slug === dentist);

  return {
    ...(service && { service: [service.id] }),
    ...(treatment && { [TREATMENT_FIELD[form]]: [treatment.id] }),
    ...(branch && { branch: [branch.id] }),
    ...(dentist && { dentist: [dentist] }),
    ...(wanted && !isListed && { message: [wanted] }),
    ...(plan && { message: [plan] }),
  };
}

/** The link that gives the result of `preselect` on any of the forms. */
export function preselectQuery(chosen: FieldValues): Record<string, string | undefined> {
  const service = chosen.service?.[0];
  const treatment = Object.values(TREATMENT_FIELD).flatMap((field) => chosen[field] ?? [])[0];
  const dentist = chosen.dentist?.[0];
  const plan = dentist ? undefined : chosen.message?.[0];
  return { service, treatment: service ? undefined : treatment, branch: chosen.branch?.[0], plan, dentist };
}
