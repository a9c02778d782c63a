import type * as v from "valibot";
import { group, idOf, list, named, orElse, text, wholeNumber, yesNo } from "~/content/fields/kinds";
import type { TreatmentLists, TreatmentOption } from "~/domain/clinic";

export const DEFAULT_SLOT_MINUTES = 60;

export const bookingFile = group({
  slotMinutes: orElse(wholeNumber(5, 240), String(DEFAULT_SLOT_MINUTES)),
  family: named(text),
  quick: list(idOf("short-list option"), 0),
  exact: named(group({ group: text, urgent: orElse(yesNo, "no"), options: named(text) })),
});

export type BookingFile = v.InferOutput<typeof bookingFile>;

export function treatmentLists({ family, quick, exact }: BookingFile): TreatmentLists {
  const options = (labels: Map<string, string>): TreatmentOption[] => [...labels].map(([id, label]) => ({ id, label }));
  // An option that the owner adds to the short list reaches the quick form too, at its end.
  const quickOrder = [...new Set([...quick, ...family.keys()])];
  return {
    family: options(family),
    quick: options(family).sort((a, b) => quickOrder.indexOf(a.id) - quickOrder.indexOf(b.id)),
    exact: [...exact.values()].map((one) => ({ name: one.group, urgent: one.urgent, options: options(one.options) })),
  };
}
