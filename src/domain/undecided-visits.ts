// A visit with no dentist yet will need one. This says whether a dentist can be spared without leaving it short.
import type { BookedAppointment } from "./appointment-times";
import { overlaps, type Span } from "./hours";

export interface UndecidedVisit extends Span {
  visit: BookedAppointment;
  /** The ids of those who could take it. */
  dentists: string[];
}

/** How many of these can each have a different dentist: a maximum bipartite matching. */
function mostServed(visits: UndecidedVisit[], without: string | null): number {
  const given = new Map<string, UndecidedVisit>();
  const serve = (visit: UndecidedVisit, tried: Set<string | null>): boolean =>
    visit.dentists.some((id) => {
      if (tried.has(id)) return false;
      tried.add(id);
      const holder = given.get(id);
      if (holder && !serve(holder, tried)) return false;
      given.set(id, visit);
      return true;
    });
  return visits.filter((visit) => serve(visit, new Set([without]))).length;
}

/** The visits that cannot do without this dentist during the span. */
export function visitsNeeding(undecided: UndecidedVisit[], dentist: string, span: Span): BookedAppointment[] {
  const during = undecided.filter((one) => overlaps(one, span));
  const edges = during.flatMap(({ from, to }) => [Math.max(from, span.from), to]).filter((edge) => edge < span.to);
  return [...new Set(edges)].flatMap((minute) => {
    const atOnce = during.filter(({ from, to }) => from <= minute && minute < to);
    const isNeeded = mostServed(atOnce, dentist) < mostServed(atOnce, null);
    return isNeeded ? atOnce.filter(({ dentists }) => dentists.includes(dentist)).map(({ visit }) => visit) : [];
  });
}
