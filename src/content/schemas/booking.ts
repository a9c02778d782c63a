import type * as v from "valibot";
import { hinted, itemsCalled, labelled } from "~/content/fields/describe";
import { group, idOf, list, named, orElse, text, wholeNumber, yesNo } from "~/content/fields/kinds";
import type { TreatmentLists, TreatmentOption } from "~/domain/clinic";

export const DEFAULT_SLOT_MINUTES = 60;

export const bookingFile = group({
  slotMinutes: labelled(
    "Minutes for a visit",
    orElse(wholeNumber(5, 240), String(DEFAULT_SLOT_MINUTES)),
    "Also the gap between the times that the forms offer.",
  ),
  offerClosingTime: labelled(
    "Offer closing time too",
    orElse(yesNo, "no"),
    "Otherwise a visit must end by closing time.",
  ),
  lengths: labelled(
    "Usual length of each treatment",
    itemsCalled("treatment", list(group({ treatment: idOf("exact-time option"), minutes: wholeNumber(5, 480) }), 0)),
    "For the diary. Any other takes the minutes above.",
  ),
  family: labelled("Short list of treatments", named(text), "For the quick and family forms."),
  quick: labelled("Order on the quick form", list(idOf("short-list option"), 0)),
  exact: labelled(
    "Long list of treatments",
    named(
      group({
        group: labelled("Name of the group", text),
        urgent: hinted(orElse(yesNo, "no"), "Choosing one of these marks the request as urgent."),
        options: named(text),
      }),
    ),
    "For the exact-time form, in groups.",
  ),
});

export type BookingFile = v.InferOutput<typeof bookingFile>;

export function treatmentLists(
  { family, quick, exact }: BookingFile,
  services: { slug: string; name: string; preselect: { exact: string; quick: string } }[],
): TreatmentLists {
  const options = (labels: Map<string, string>): TreatmentOption[] => [...labels].map(([id, label]) => ({ id, label }));
  // An option that the owner adds to the short list reaches the quick form too, at its end.
  const quickOrder = [...new Set([...quick, ...family.keys()])];
  return {
    services: services.map(({ slug, name, preselect }) => ({ id: slug, label: name, ...preselect })),
    family: options(family),
    quick: options(family).sort((a, b) => quickOrder.indexOf(a.id) - quickOrder.indexOf(b.id)),
    exact: [...exact.values()].map((one) => ({ name: one.group, urgent: one.urgent, options: options(one.options) })),
  };
}
