import { field } from "~/content/fields/define";
import { date, group, optional, orElse, picture, properName, text, yesNo } from "~/content/fields/kinds";
import { renderMarkdown } from "~/content/fields/markdown";

/** Read ahead of the rest, to know which articles can be linked to. */
export const publishing = group({ date, draft: orElse(yesNo, "no") });

export const articleFile = group({
  ...publishing.entries,
  title: text,
  excerpt: text,
  updated: optional(date),
  category: text,
  cover: optional(picture),
  coverAlt: optional(text),
  author: optional(properName),
  body: field(renderMarkdown, "words"),
});
