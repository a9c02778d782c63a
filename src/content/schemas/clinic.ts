import * as v from "valibot";
import { reading } from "~/content/fields/define";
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
  from: date,
  to: optional(date),
  branch: optional(idOf("branch")),
  hours: optional(span),
  reason: optional(properName),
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
  name: properName,
  phone,
  whatsapp: optional(phone),
  email,
  city: properName,
  contactAddress: properName,
  founded: wholeNumber(1800, 2200),
  logo: orElse(picture, "logo.svg"),
  blurb: text,
  reasons: list(text, 0, 6),
  officeHours: weeklyHours,
  branches: named(group({ name: properName, address: properName, map: optional(mapPlace), hours: weeklyHours })),
  closures: named(closure, 0),
  social: orElse(group({ facebook: optional(webAddress), instagram: optional(webAddress) }), {}),
  listingUrl: optional(webAddress),
  claims: orElse(
    group({ rating: optional(group({ stars: number(1, 5), reviews: count })), patients: count, families: count }),
    {},
  ),
  show: orElse(group({ testimonials: switchedOn, ratings: switchedOn, offers: switchedOn }), {}),
  emailRequired: switchedOn,
  languages: list(oneOf(LANGUAGES), 0),
});

export type ClinicFile = v.InferOutput<typeof clinicFile>;
