// The clinic for search engines. It has no aggregateRating, as a business's own reviews earn no stars.

import { timeValue } from "~/domain/appointment-times";
import { availability, bookingRange } from "~/domain/availability";
import type { Branch, Schedule } from "~/domain/clinic";
import { postalCodeIn } from "~/domain/clinic-address";
import { officeOf } from "~/domain/clinic-status";
import { groupDays, type Span } from "~/domain/hours";
import { pathIn } from "~/domain/language";
import { mapLinks, paths } from "~/domain/paths";
import { addDays, END_OF_DAY, type IsoDate, instantAt, type Minutes, weekdayOf } from "~/domain/time";
import { locales } from "~/i18n/locales";
import type { PageContext } from "./page.server";

/** "18:30". Midnight at the end of a day is written a minute early, as "00:00" would mean its start. */
function clockTime(minutes: Minutes): string {
  return timeValue(Math.min(minutes, END_OF_DAY - 1));
}

function specification(weekdays: string[], { from, to }: Span): object {
  return { "@type": "OpeningHoursSpecification", dayOfWeek: weekdays, opens: clockTime(from), closes: clockTime(to) };
}

/** Schema.org cannot say "2nd Saturday", so such a weekday is listed date by date, as far ahead as patients can book. */
function datedHours(schedule: Schedule, place: Branch, today: IsoDate): object[] {
  const { last } = bookingRange(instantAt(today));
  const entries: object[] = [];
  for (let date = today; date <= last; date = addDays(date, 1)) {
    if (!place.hours[weekdayOf(date)]?.some(({ weeks }) => weeks)) continue;
    const { spans } = availability({ ...schedule, branches: [place] }, place.id, date, instantAt(date));
    // Search engines read 00:00 to 00:00 as closed.
    for (const span of spans.length > 0 ? spans : [{ from: 0, to: 0 }])
      entries.push({ ...specification([locales.en.format.weekday(date)], span), validFrom: date, validThrough: date });
  }
  return entries;
}

/** A split shift is two entries for the same days. */
function openingHours(schedule: Schedule, place: Branch, today: IsoDate): object[] {
  const weekly = groupDays(place.hours)
    .filter(({ weeks }) => !weeks)
    .flatMap(({ firstDay, lastDay, spans }) =>
      spans.map((span) => specification(locales.en.format.names.weekdays.slice(firstDay, lastDay + 1), span)),
    );
  return [...weekly, ...datedHours(schedule, place, today)];
}

function postalAddress(streetAddress: string, city: string): object {
  const postalCode = postalCodeIn(streetAddress);
  return { "@type": "PostalAddress", streetAddress, addressLocality: city, postalCode, addressCountry: "IN" };
}

/** The organisation, then a Dentist for each branch. Only a Dentist is a place that search engines send patients to. */
export function clinicNodes({ site, content, origin, today }: PageContext): object[] {
  const { clinic, language } = content;
  const { picture, priceRange } = site.byLanguage.en.pages.home ?? { picture: site.logo, priceRange: null };
  const absolute = (path: string): string | undefined => (origin ? origin + path : undefined);
  const clinicId = `${origin ?? ""}/#clinic`;
  const profiles = Object.values(clinic.social).filter(Boolean);
  const common = { image: absolute(site.previewPath(picture)), telephone: clinic.phone };

  return [
    {
      "@type": "Organization",
      "@id": clinicId,
      name: clinic.name,
      url: absolute(pathIn(language, paths.home)),
      ...common,
      email: clinic.email,
      address: postalAddress(clinic.contactAddress, clinic.city),
      contactPoint: {
        "@type": "ContactPoint",
        contactType: "reservations",
        telephone: clinic.phone,
        hoursAvailable: openingHours(clinic, officeOf(clinic), today),
      },
      foundingDate: content.claims.since?.toString(),
      sameAs: profiles.length > 0 ? profiles : undefined,
    },
    ...clinic.branches.map((branch) => ({
      "@type": "Dentist",
      "@id": `${clinicId}-${encodeURIComponent(branch.id)}`,
      name: `${clinic.name}, ${branch.name}`,
      url: absolute(pathIn(language, paths.clinics)),
      ...common,
      telephone: content.gettingHere[branch.id]?.phone ?? clinic.phone,
      priceRange: priceRange ?? undefined,
      address: postalAddress(branch.address, clinic.city),
      openingHoursSpecification: openingHours(clinic, branch, today),
      hasMap: mapLinks(branch.mapQuery).place,
      parentOrganization: { "@id": clinicId },
    })),
  ];
}

/** Structured data for a page under Services or Blog. It needs whole addresses, so without an origin there is none. */
export function breadcrumbs(
  { origin, content, locale }: PageContext,
  parent: "services" | "blog",
  name: string,
): object[] {
  if (!origin) return [];
  const above = (["home", parent] as const).map((page) => ({
    name: locale.words.shell[page],
    item: origin + pathIn(content.pages[page] ? content.language : "en", paths[page]),
  }));
  const steps = [...above, { name }].map((step, index) => ({ "@type": "ListItem", position: index + 1, ...step }));
  return [{ "@type": "BreadcrumbList", itemListElement: steps }];
}
