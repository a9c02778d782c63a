import { group, link, list, optional, picture, text } from "~/content/fields/kinds";
import { SERVICE_CATEGORIES } from "~/domain/clinic";

export const services = group({
  title: text,
  description: text,
  heading: text,
  intro: text,
  categories: group(Object.fromEntries(SERVICE_CATEGORIES.map((category) => [category, text]))),
  guide: optional(
    group({
      heading: text,
      text,
      urgent: group({ title: text, text, label: text }),
      symptoms: list(group({ title: text, text, label: text, link })),
    }),
  ),
  why: optional(group({ heading: text, picture, pictureAlt: text, points: list(group({ title: text, text })) })),
  faqs: list(group({ question: text, answer: text }), 0),
  closing: group({ heading: text, text }),
});
