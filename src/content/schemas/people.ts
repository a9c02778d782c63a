import {
  group,
  idOf,
  list,
  named,
  oneOf,
  optional,
  orElse,
  picture,
  properName,
  text,
  wholeNumber,
  yesNo,
} from "~/content/fields/kinds";
import { webAddress } from "./contact";

const profile = optional(webAddress);

export const teamMember = group({
  name: properName,
  role: text,
  description: text,
  picture: optional(picture),
  pictureAlt: optional(text),
  onHomePage: orElse(yesNo, "no"),
  social: orElse(group({ facebook: profile, twitter: profile, instagram: profile, linkedin: profile }), {}),
});

export const review = group({
  name: properName,
  role: optional(text),
  text,
  rating: optional(wholeNumber(1, 5)),
  picture: optional(picture),
  services: list(idOf("service"), 0),
  sample: orElse(yesNo, "no"),
});

export const galleryItem = group({ picture, alt: text, caption: optional(text), category: oneOf(["clinic", "team"]) });

export const teamFile = named(teamMember, 0);
export const reviewsFile = named(review, 0);
export const galleryFile = named(galleryItem, 0);
