import { group, link, list, optional, properName, text } from "~/content/fields/kinds";
import { featured, illustratedPoints, listing, opening, passage, pictured } from "./sections";

export const home = group({
  ...listing,
  priceRange: optional(properName),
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
