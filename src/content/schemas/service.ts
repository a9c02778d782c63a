import { field } from "~/content/fields/define";
import { group, idOf, list, number, oneOf, optional, orElse, picture, text, yesNo } from "~/content/fields/kinds";
import { faq, listing, passage } from "~/content/pages/sections";
import { slugOf } from "~/content/spelling";
import { SERVICE_CATEGORIES } from "~/domain/clinic";

const points = list(group({ title: text, text }));
const percent = number(0, 100);

export const servicePage = group({
  layout: orElse(oneOf(["long", "short"]), "long"),
  ...listing,
  intro: text,
  pictureAlt: text,
  labels: list(group({ text, x: percent, y: percent, side: oneOf(["left", "right"]) }), 0, 2),
  facts: list(group({ label: text, value: text }), 0, 4),
  whoFor: group({ heading: text, text, points: list(text) }),
  benefits: group({ heading: text, picture: optional(picture), pictureAlt: optional(text), points }),
  features: group({ heading: text, points }),
  steps: points,
  duration: text,
  risks: list(text),
  aftercare: list(text),
  faqs: list(faq),
  nextStep: optional(passage),
  closing: passage,
});

export const serviceFile = group({
  name: text,
  summary: text,
  category: oneOf(SERVICE_CATEGORIES),
  order: orElse(number(0, 10_000), "10000"),
  anchor: optional(field(slugOf)),
  picture: optional(picture),
  preselect: orElse(
    group({ exact: optional(idOf("exact-time option")), quick: optional(idOf("short-list option")) }),
    {},
  ),
  ownForm: orElse(yesNo, "no"),
  page: optional(servicePage),
});
