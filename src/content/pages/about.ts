import { group, list, text } from "~/content/fields/kinds";
import { listing, opening, passage, pictured, points } from "./sections";

export const about = group({
  ...listing,
  ...opening,
  ...pictured,
  story: group({ heading: text, paragraphs: list(text) }),
  vision: passage,
  mission: passage,
  values: group({ heading: text, points }),
  team: passage,
  closing: passage,
});
