import { group, link, list, optional, picture, text } from "~/content/fields/kinds";

const level = group({ level: text, action: text, signs: list(text) });

export const emergency = group({
  title: text,
  description: text,
  heading: text,
  intro: text,
  emergency: level,
  numbers: list(group({ label: text, link })),
  urgent: level,
  routine: level,
  firstAid: group({
    heading: text,
    picture,
    pictureAlt: text,
    topics: list(group({ title: text, steps: list(text), warning: optional(text) })),
  }),
  branches: group({ heading: text, text }),
  closing: group({ heading: text, text }),
});
