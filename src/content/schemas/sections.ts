// The parts that several pages' files have in common.
import { hinted, labelled } from "~/content/fields/describe";
import { group, idOf, link, list, optional, picture, text } from "~/content/fields/kinds";

export const listing = {
  title: hinted(text, "For the browser's tab and search results."),
  description: hinted(text, "For search results and link previews."),
};
export const opening = { heading: text, intro: labelled("Introduction", text) };
export const pictured = {
  picture,
  pictureAlt: labelled("Description of the picture", text, "For people who cannot see it."),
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
