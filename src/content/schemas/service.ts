import { field } from "~/content/fields/define";
import { hinted, itemsCalled, labelled } from "~/content/fields/describe";
import { group, idOf, list, number, oneOf, optional, orElse, picture, text, yesNo } from "~/content/fields/kinds";
import { SERVICE_CATEGORIES } from "~/domain/clinic";
import { slugOf } from "~/domain/slug";
import { faq, listing, passage, pictureDescription } from "./sections";

const points = list(group({ title: text, text }));
const percent = number(0, 100);

export const servicePage = group({
  layout: hinted(orElse(oneOf(["long", "short"]), "long"), "A short page leaves out the other treatments."),
  ...listing,
  intro: labelled("Introduction", text),
  pictureAlt: pictureDescription(optional(text)),
  labels: labelled(
    "Labels on the drawing",
    list(
      group({
        text,
        x: labelled("Across, in percent", percent),
        y: labelled("Down, in percent", percent),
        side: oneOf(["left", "right"]),
      }),
      0,
      2,
    ),
    "Left out on a photo.",
  ),
  facts: labelled("Key facts", list(group({ label: text, value: text }), 0, 4)),
  whoFor: labelled("Who it is for", group({ heading: text, text, points: list(text) })),
  benefits: group({
    heading: text,
    picture: optional(picture),
    pictureAlt: pictureDescription(optional(text)),
    points,
  }),
  features: group({ heading: text, points }),
  steps: itemsCalled("step", points),
  duration: labelled("How long it takes", text),
  risks: list(text),
  aftercare: list(text),
  faqs: labelled("Questions", itemsCalled("question", list(faq))),
  nextStep: optional(passage),
  closing: labelled("Closing banner", passage),
});

export const serviceFile = group({
  name: text,
  summary: hinted(text, "Shown on its card."),
  category: oneOf(SERVICE_CATEGORIES),
  offered: labelled(
    "You offer this treatment",
    orElse(yesNo, "yes"),
    "If not, it leaves the menus, the forms and every link.",
  ),
  order: labelled("Place in the list", orElse(number(0, 10_000), "10000"), "Lowest first."),
  anchor: labelled("Name in links to the Services page", optional(field("slug", slugOf))),
  picture: optional(picture),
  preselect: labelled(
    "The same treatment in the forms' lists",
    orElse(
      group({
        exact: labelled("On the exact-time form", optional(idOf("exact-time option"))),
        quick: labelled("On the other forms", optional(idOf("short-list option"))),
      }),
      {},
    ),
  ),
  ownForm: labelled("Book on this site", orElse(yesNo, "no"), "Even when a listing site is set."),
  page: labelled(
    "Its page",
    optional(servicePage),
    "Leave it empty, and its card leads to the form. A page needs all its parts.",
  ),
});
