import { hinted, itemsCalled, labelled } from "~/content/fields/describe";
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
import { weeklyHours } from "./hours";
import { pictureDescription } from "./sections";

const profile = optional(webAddress);

export const teamMember = group({
  name: properName,
  role: text,
  description: labelled("About them", optional(text)),
  qualifications: optional(properName),
  registration: labelled("Registration number", optional(properName), "With the state's dental council."),
  languages: labelled("Languages spoken", optional(text)),
  worksAt: labelled(
    "Days at each branch",
    itemsCalled(
      "branch",
      list(
        group({ branch: idOf("branch"), hours: hinted(optional(weeklyHours), "The branch's own, if left out.") }),
        0,
      ),
    ),
    "For the diary and the dentist's page. Every branch, if left out.",
  ),
  treatments: labelled("Treatments that they do", list(idOf("exact-time option"), 0), "All, if none is chosen."),
  picture: optional(picture),
  pictureAlt: pictureDescription(optional(text)),
  onHomePage: labelled("Show on the home page", orElse(yesNo, "no")),
  social: labelled(
    "Social profiles",
    orElse(group({ facebook: profile, twitter: profile, instagram: profile, linkedin: profile }), {}),
  ),
});

export const review = group({
  name: properName,
  role: optional(text),
  text,
  rating: labelled("Stars", optional(wholeNumber(1, 5))),
  picture: optional(picture),
  services: labelled(
    "Treatments",
    list(idOf("service"), 0),
    "It shows on their pages. With none, it is about the whole clinic.",
  ),
  sample: hinted(orElse(yesNo, "no"), "A sample never shows on a real clinic's site."),
});

export const galleryItem = group({
  picture,
  alt: pictureDescription(text),
  caption: optional(text),
  category: labelled("What it shows", oneOf(["clinic", "team"])),
});

export const teamFile = itemsCalled("dentist", named(teamMember, 0));
export const reviewsFile = itemsCalled("review", named(review, 0));
export const galleryFile = itemsCalled("picture", named(galleryItem, 0));
