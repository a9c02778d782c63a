import { field } from "~/content/fields/define";
import { hinted, labelled } from "~/content/fields/describe";
import { date, group, optional, orElse, picture, properName, text, yesNo } from "~/content/fields/kinds";
import { renderMarkdown } from "~/content/fields/markdown";

/** Read ahead of the rest, to know which articles can be linked to. */
export const publishing = group({
  date: hinted(date, "The article shows from this day."),
  draft: hinted(orElse(yesNo, "no"), "A draft stays off the site."),
});

export const articleFile = group({
  title: text,
  excerpt: labelled("Summary", text, "Shown on the article's card and in search results."),
  body: labelled("Article", field("markdown", renderMarkdown)),
  category: hinted(text, "Articles with the same one are listed together."),
  ...publishing.entries,
  updated: labelled("Last updated", optional(date)),
  cover: optional(picture),
  coverAlt: labelled("Description of the cover", optional(text), "For people who cannot see it."),
  author: hinted(optional(properName), "The clinic, if left out."),
});
