// A visit as an iCalendar file (RFC 5545), to download or to carry in a mail (RFC 5546).

import ical, { type ICalCalendarMethod, ICalEventStatus } from "ical-generator";
import { spanOf } from "~/domain/diary";
import { isComing } from "~/domain/family";
import { mergeSpans, type Span } from "~/domain/hours";
import { spacedPhone } from "~/domain/phone";
import type { StoredRequest } from "~/domain/stored-request";
import { isBooked, isUnanswered } from "~/domain/stored-request";
import { type Instant, instantAt } from "~/domain/time";
import { personLine } from "~/i18n/family";
import type { Wording } from "~/i18n/wording";

export const CALENDAR_FILE = "visit.ics";

/** PUBLISH is for a download. A calendar acts on the other two by itself, when they come by mail. */
export type CalendarMethod = "PUBLISH" | "REQUEST" | "CANCEL";

function statusOf(request: StoredRequest): ICalEventStatus {
  if (isBooked(request)) return ICalEventStatus.CONFIRMED;
  return isUnanswered(request) ? ICalEventStatus.TENTATIVE : ICalEventStatus.CANCELLED;
}

/**
 * Null until there is an exact time. Calendars get shared, so it names no treatment and holds no private link.
 * A mail can carry only one event, so a family has one, with each person's time in its description.
 */
export function calendarFile(
  request: StoredRequest,
  wording: Wording,
  method: CalendarMethod,
  now: Instant,
  party: StoredRequest[] = [],
): string | null {
  const { clinic, words } = wording;
  const coming = party.filter((one) => isComing(one, now));
  const main = isBooked(request) ? request : (coming[0] ?? request);
  const { branch, date, time } = main.appointment ?? main;
  if (date === null || time === null) return null;
  const together = coming.flatMap(({ appointment: one }) => (one?.date === date && one.branch === branch ? one : []));
  const visits = [{ time, minutes: main.appointment?.minutes ?? null }, ...together];
  // Only the visits that are back to back with the first.
  const spans = mergeSpans(visits.map((one) => spanOf(one, clinic)));
  const { from: start, to: end } = spans.find(({ to }) => time < to) as Span;
  const people =
    party.length > 0 ? [request, ...party].map((one) => personLine(one, branch ?? undefined, wording, now)) : [];
  const title = words.visit.calendarTitle(clinic.name);
  const calendar = ical({ prodId: "//family-dental-site//visit//EN", method: method as ICalCalendarMethod });
  calendar.createEvent({
    id: request.id,
    stamp: new Date(now),
    sequence: party.reduce((sum, { revision }) => sum + revision, request.revision),
    status: statusOf(main),
    start: new Date(instantAt(date, start)),
    end: new Date(instantAt(date, end)),
    summary: isUnanswered(main) ? words.visit.calendarUnconfirmed(title) : title,
    description: [...people, request.id, words.actions.callNumber(spacedPhone(clinic.phone))].join("\n"),
    location: clinic.branches.find(({ id }) => id === branch)?.address,
    organizer: { name: clinic.name, email: clinic.email },
    attendees: method !== "PUBLISH" && request.email ? [{ email: request.email, rsvp: false }] : [],
  });
  return `${calendar.toString()}\r\n`;
}
