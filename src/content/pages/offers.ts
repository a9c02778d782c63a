import { group, list, optional, orElse, picture, price, text, yesNo } from "~/content/fields/kinds";
import { faq, featured, listing, opening, passage, pictured, points } from "./sections";

const plan = group({
  title: text,
  price,
  usualPrice: optional(price),
  recommended: orElse(yesNo, "no"),
  picture: optional(picture),
  features: list(text),
});

export const offers = group({
  ...listing,
  ...opening,
  ...pictured,
  chips: list(text, 0),
  banner: optional(passage),
  plans: group({ ...passage.entries, list: list(plan, 0, 12), note: text }),
  treatments: featured,
  trust: group({ heading: text, points }),
  safety: list(group({ heading: text, ...pictured, points: list(text) }), 0, 4),
  faqs: list(faq, 0),
  closing: passage,
});
