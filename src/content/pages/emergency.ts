import { group, link, list, optional, text } from "~/content/fields/kinds";
import { listing, opening, passage, pictured } from "./sections";

const level = group({ level: text, action: text, signs: list(text) });

export const emergency = group({
  ...listing,
  ...opening,
  emergency: level,
  numbers: list(group({ label: text, link })),
  urgent: level,
  routine: level,
  firstAid: group({
    heading: text,
    ...pictured,
    topics: list(group({ title: text, steps: list(text), warning: optional(text) })),
  }),
  branches: passage,
  closing: passage,
});
