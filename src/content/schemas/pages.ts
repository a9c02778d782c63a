import { hinted, itemsCalled, labelled } from "~/content/fields/describe";
import {
  date,
  group,
  link,
  list,
  markdown,
  optional,
  orElse,
  picture,
  price,
  properName,
  text,
  yesNo,
} from "~/content/fields/kinds";
import { SERVICE_CATEGORIES } from "~/domain/clinic";
import { faq, featured, illustratedPoints, listing, opening, passage, pictured, points } from "./sections";

const about = group({
  ...listing,
  ...opening,
  ...pictured,
  story: group({ heading: text, paragraphs: list(text) }),
  vision: passage,
  mission: passage,
  values: group({ heading: text, points }),
  team: passage,
  closing: labelled("Closing banner", passage),
});

const blog = group({ ...listing, ...opening });

const clinics = group({
  ...listing,
  ...opening,
  hours: passage,
  bring: labelled("What to bring", illustratedPoints),
  closing: labelled("Closing banner", passage),
});

const level = group({ level: text, action: text, signs: list(text) });
const advice = group({ signs: text, action: text });
const firstAidTopic = group({ title: text, steps: list(text), warning: optional(text) });

const emergency = group({
  ...listing,
  ...opening,
  whileClosed: labelled(
    "What to do while you are closed",
    optional(group({ heading: text, emergency: advice, urgent: advice, pain: advice })),
    "Standard advice, if left out. Keep it short enough for a phone's first screen.",
  ),
  emergency: level,
  numbers: list(group({ label: text, link })),
  urgent: level,
  routine: level,
  firstAid: group({
    heading: text,
    ...pictured,
    topics: list(firstAidTopic),
  }),
  swelling: labelled("First aid for swelling", optional(firstAidTopic), "Standard advice, if left out."),
  branches: passage,
  closing: labelled("Closing banner", passage),
});

const gallery = group({ ...listing, ...opening, invitation: passage, closing: labelled("Closing banner", passage) });

const home = group({
  ...listing,
  priceRange: hinted(optional(properName), "For search engines, such as ₹₹."),
  ...opening,
  ...pictured,
  values: illustratedPoints,
  about: group({ ...passage.entries, linkText: text }),
  services: featured,
  blocks: list(group({ ...passage.entries, ...pictured, link, linkText: text }), 0, 4),
  team: passage,
  invitation: passage,
  hours: passage,
  contact: passage,
});

const legal = group({ ...listing, updated: date, summary: list(text, 0), body: labelled("Text", markdown) });

/** Any other Markdown file in pages/ is a page of the owner's own. */
export const ownPageFile = group({
  title: listing.title,
  description: hinted(optional(text), "Under the title, and for search results."),
  body: labelled("Text", markdown),
});

const plan = group({
  title: text,
  price,
  usualPrice: hinted(optional(price), "Shown struck through."),
  recommended: orElse(yesNo, "no"),
  picture: optional(picture),
  features: list(text),
});

const offers = group({
  ...listing,
  ...opening,
  ...pictured,
  chips: labelled("Treatments named at the top", list(text, 0)),
  banner: optional(passage),
  plans: group({ ...passage.entries, list: labelled("Plans", itemsCalled("plan", list(plan, 0, 12))), note: text }),
  treatments: featured,
  trust: group({ heading: text, points }),
  safety: list(group({ heading: text, ...pictured, points: list(text) }), 0, 4),
  faqs: labelled("Questions", itemsCalled("question", list(faq, 0))),
  closing: labelled("Closing banner", passage),
});

const services = group({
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
  faqs: labelled("Questions", itemsCalled("question", list(faq, 0))),
  closing: labelled("Closing banner", passage),
});

/** Each page's file under content/pages/, without ".yaml" or ".md", and what it holds. */
export const PAGE_SCHEMAS = {
  home,
  about,
  clinics,
  gallery,
  services,
  emergency,
  blog,
  offers,
  privacy: legal,
  terms: legal,
};
