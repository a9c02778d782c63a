import * as v from "valibot";
import { reading } from "~/content/fields/define";
import { hinted, itemsCalled, labelled, withInfo } from "~/content/fields/describe";
import {
  date,
  group,
  idOf,
  list,
  named,
  number,
  oneOf,
  optional,
  orElse,
  picture,
  properName,
  text,
  wholeNumber,
  yesNo,
} from "~/content/fields/kinds";
import type { Closure } from "~/domain/clinic";
import { LANGUAGES } from "~/domain/language";
import { email, mapPlace, phone, webAddress } from "./contact";
import { span, weeklyHours } from "./hours";

const closureFields = group({
  from: labelled("First day", date),
  to: labelled("Last day", optional(date), "The first day, if left out."),
  branch: hinted(optional(idOf("branch")), "Every branch, if left out."),
  hours: labelled("Closed hours", optional(span), "The whole day, if left out."),
  reason: hinted(optional(properName), "Visitors read this."),
});

const closure = v.pipe(
  closureFields,
  reading(({ from, to, branch, hours, reason }: v.InferOutput<typeof closureFields>, refuse): Closure => {
    if (to && to < from) refuse({ message: "This closure ends before it starts.", fix: "Check both dates." }, ["to"]);
    return { branch, firstDay: from, lastDay: to ?? from, hours, reason: reason ?? "" };
  }),
);

const count = optional(wholeNumber(1, 100_000_000));
const switchedOn = orElse(yesNo, "yes");

export const clinicFile = group({
  name: labelled("Name of the clinic", properName),
  phone: labelled("Phone number", phone, "For a landline, put a space after the area code: 020 2500 0001."),
  whatsapp: labelled("WhatsApp number", optional(phone), "The phone number, if left out and that is a mobile."),
  email: labelled("E-mail address", email),
  city: properName,
  contactAddress: labelled("Postal address", properName, "Directions lead to the branches, not here."),
  founded: labelled("Opening year", wholeNumber(1800, 2200)),
  logo: orElse(picture, "logo.svg"),
  blurb: labelled("Footer sentence", text),
  reasons: labelled(
    "Reasons to choose the clinic",
    itemsCalled("reason", list(text, 0, 6)),
    "Shown beside the booking forms.",
  ),
  officeHours: hinted(weeklyHours, "When the phone is answered."),
  branches: itemsCalled(
    "branch",
    named(
      group({
        name: properName,
        address: hinted(properName, "End it with the PIN code, for search engines."),
        map: labelled("Place on the map", optional(mapPlace), "A plus code or a position. The address, if left out."),
        hours: weeklyHours,
        chairs: hinted(optional(wholeNumber(1, 100)), "How many patients can be seen here at once."),
        phone: labelled("The branch's own phone", optional(phone)),
        landmark: optional(text),
        parking: optional(text),
        access: labelled("Lift or ramp", optional(text)),
        doorPicture: labelled("Photo of the door", optional(picture)),
      }),
    ),
  ),
  closures: hinted(itemsCalled("closure", named(closure, 0)), "The forms refuse these days."),
  social: labelled(
    "Social profiles",
    orElse(group({ facebook: optional(webAddress), instagram: optional(webAddress) }), {}),
  ),
  listingUrl: labelled(
    "Listing site's booking page",
    optional(webAddress),
    "Some Book buttons open it. Without it they open your own form.",
  ),
  claims: labelled(
    "Figures",
    orElse(
      group({
        rating: optional(
          group({ stars: labelled("Average stars", number(1, 5)), reviews: labelled("Number of reviews", count) }),
        ),
        patients: count,
        families: count,
      }),
      {},
    ),
    "Give only what you can prove.",
  ),
  show: labelled(
    "What to show",
    orElse(group({ testimonials: switchedOn, ratings: switchedOn, offers: switchedOn }), {}),
  ),
  emailRequired: labelled("Ask every patient for an e-mail address", switchedOn),
  languages: labelled(
    "Translations to publish",
    list(withInfo(oneOf(LANGUAGES), { choices: LANGUAGES.filter((one) => one !== "en") }), 0),
  ),
});

export type ClinicFile = v.InferOutput<typeof clinicFile>;
