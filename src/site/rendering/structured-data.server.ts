// The clinic for search engines. It has no aggregateRating, as a business's own reviews earn no stars.

import { timeValue } from "~/domain/appointment-times";
import { postalCodeIn } from "~/domain/clinic-address";
import { groupOpenDays, type WeeklyHours } from "~/domain/hours";
import { pathIn } from "~/domain/language";
import { mapLinks, paths } from "~/domain/paths";
import { END_OF_DAY, type Minutes } from "~/domain/time";
import { locales } from "~/i18n/locales";
import type { PageContext } from "./page.server";

/** "18:30". Midnight at the end of a day is written a minute early, as "00:00" would mean its start. */
function clockTime(minutes: Minutes): string {
  return timeValue(Math.min(minutes, END_OF_DAY - 1));
}

/** A split shift is two entries for the same days. */
function openingHours(hours: WeeklyHours): object[] {
  return groupOpenDays(hours).flatMap(({ firstDay, lastDay, spans }) =>
    spans.map(({ from, to }) => ({
      "@type": "OpeningHoursSpecification",
      dayOfWeek: locales.en.format.names.weekdays.slice(firstDay, lastDay + 1),
      opens: clockTime(from),
      closes: clockTime(to),
    })),
  );
}

function postalAddress(streetAddress: string, city: string): object {
  const postalCode = postalCodeIn(streetAddress);
  return { "@type": "PostalAddress", streetAddress, addressLocality: city, postalCode, addressCountry: "IN" };
}

/** The organisation, then a Dentist for each branch. Only a Dentist is a place that search engines send patients to. */
export function clinicNodes({ site, content, origin }: PageContext): object[] {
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
        hoursAvailable: openingHours(clinic.officeHours),
      },
      foundingDate: String(clinic.founded),
      sameAs: profiles.length > 0 ? profiles : undefined,
    },
    ...clinic.branches.map(({ id, name, address, mapQuery, hours }) => ({
      "@type": "Dentist",
      "@id": `${clinicId}-${encodeURIComponent(id)}`,
      name: `${clinic.name}, ${name}`,
      url: absolute(pathIn(language, paths.clinics)),
      ...common,
      priceRange: priceRange ?? undefined,
      address: postalAddress(address, clinic.city),
      openingHoursSpecification: openingHours(hours),
      hasMap: mapLinks(mapQuery).place,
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
