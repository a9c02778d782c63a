import { group, link, list, optional, text } from "~/content/fields/kinds";
import { SERVICE_CATEGORIES } from "~/domain/clinic";
import { faq, listing, opening, passage, pictured } from "./sections";

export const services = group({
  ...listing,
  ...opening,
  categories: group(Object.fromEntries(SERVICE_CATEGORIES.map((category) => [category, text]))),
  guide: optional(
    group({
      heading: text,
      text,
      urgent: group({ title: text, text, label: text }),
      symptoms: list(group({ title: text, text, label: text, link })),
    }),
  ),
  why: optional(group({ heading: text, ...pictured, points: list(group({ title: text, text })) })),
  faqs: list(faq, 0),
  closing: passage,
});
