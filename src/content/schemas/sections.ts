// The parts that several pages' files have in common.

import { hinted, labelled } from "~/content/fields/describe";
import { group, idOf, link, list, optional, picture, text } from "~/content/fields/kinds";
import type { Schema } from "~/content/fields/shape";

export const listing = {
  title: hinted(text, "For the browser's tab and search results."),
  description: hinted(text, "For search results and link previews."),
};
export const opening = { heading: text, intro: labelled("Introduction", text) };
export function pictureDescription<Of extends Schema>(schema: Of): Of {
  return labelled("Description of the picture", schema, "For people who cannot see it.");
}

export const pictured = {
  picture,
  pictureAlt: pictureDescription(text),
};

export const passage = group({ heading: text, text });
export const faq = group({ question: text, answer: text });
export const points = list(group({ title: text, text }), 1, 12);
export const illustratedPoints = group({ heading: text, ...pictured, points });

/** A few services. Each keeps its own name and page unless given others. */
export const featured = group({
  heading: text,
  cards: list(group({ service: idOf("service"), name: optional(text), link: optional(link) }), 0, 12),
});
