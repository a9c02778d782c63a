import type { ServiceOption, TreatmentLists, TreatmentOption } from "./clinic";
import { shortSlug } from "./paths";
import type { PatientRequest } from "./request-fields";

type Form = PatientRequest["form"];

export function exactOptions(lists: TreatmentLists): TreatmentOption[] {
  return lists.exact.flatMap((group) => group.options);
}

export function listedOptions(lists: TreatmentLists, form: Form): TreatmentOption[] {
  return form === "family" || form === "quick" ? lists[form] : exactOptions(lists);
}

/** Also by the slug that it had in another city, which an old link or request may hold. */
export function findService({ services }: TreatmentLists, slug: string): ServiceOption | undefined {
  const isMoved = slug !== shortSlug(slug);
  return (
    services.find(({ id }) => id === slug) ?? services.find(({ id }) => isMoved && shortSlug(id) === shortSlug(slug))
  );
}

/** Looks on the form's own list first, then on the others, and then among the treatment pages. */
export function findOption(lists: TreatmentLists, form: Form, id: string): TreatmentOption | undefined {
  const everywhere = [...listedOptions(lists, form), ...exactOptions(lists), ...lists.quick, ...lists.services];
  return everywhere.find((option) => option.id === id) ?? findService(lists, id);
}

/** How a form offers a treatment: as a listed option that has its name, or else as itself. Never as a vaguer one. */
export function optionByName(lists: TreatmentLists, form: Form, id: string): TreatmentOption | undefined {
  const wanted = findOption(lists, form, id);
  if (!wanted) return undefined;
  const name = wanted.label.toLowerCase();
  const nearest = lists.services.find((service) => service === wanted)?.[form === "exact" ? "exact" : "quick"];
  const hasName = ({ id, label }: TreatmentOption): boolean =>
    id === nearest ? label.toLowerCase().includes(name) : label.toLowerCase() === name;
  const listed = listedOptions(lists, form);
  return listed.includes(wanted) ? wanted : (listed.find(hasName) ?? wanted);
}

/** Those of these treatments that a form's list lacks. */
export function addedOptions(lists: TreatmentLists, form: Form, ids: string[]): TreatmentOption[] {
  const listed = listedOptions(lists, form);
  return [...new Set(ids)].flatMap((id) => findOption(lists, form, id) ?? []).filter((one) => !listed.includes(one));
}

export function isUrgentOption(lists: TreatmentLists, form: Form, id: string): boolean {
  const option = findOption(lists, form, id);
  const nearest = lists.services.find((service) => service === option)?.exact;
  return lists.exact.some(
    ({ urgent, options }) => urgent && options.some((one) => one === option || one.id === nearest),
  );
}

/** What any treatment's id stands for on the long list, by which dentists and lengths are stated. */
export function longListIds(lists: TreatmentLists, id: string): string[] {
  if (exactOptions(lists).some((option) => option.id === id)) return [id];
  const own = findService(lists, id);
  return (own ? [own] : lists.services.filter(({ quick }) => quick === id)).flatMap(({ exact }) => exact || []);
}
