// A visit as an iCalendar file (RFC 5545), to download or to carry in a mail (RFC 5546).
import ical, { type ICalCalendarMethod, ICalEventStatus } from "ical-generator";
import { spacedPhone } from "~/domain/phone";
import type { StoredRequest } from "~/domain/stored-request";
import { isBooked, isUnanswered } from "~/domain/stored-request";
import { type Instant, instantAt, MINUTE } from "~/domain/time";
import type { Wording } from "~/i18n/wording";

export const CALENDAR_FILE = "visit.ics";

/** PUBLISH is for a download. A calendar acts on the other two by itself, when they come by mail. */
export type CalendarMethod = "PUBLISH" | "REQUEST" | "CANCEL";

function statusOf(request: StoredRequest): ICalEventStatus {
  if (isBooked(request)) return ICalEventStatus.CONFIRMED;
  return isUnanswered(request) ? ICalEventStatus.TENTATIVE : ICalEventStatus.CANCELLED;
}

/** Null until there is an exact time. Calendars get shared, so it names no treatment and holds no private link. */
export function calendarFile(
  request: StoredRequest,
  { clinic, words }: Wording,
  method: CalendarMethod,
  now: Instant,
): string | null {
  const { branch, date, time } = request.appointment ?? request;
  if (date === null || time === null) return null;
  const start = instantAt(date, time);
  const title = words.visit.calendarTitle(clinic.name);
  const calendar = ical({ prodId: "//family-dental-site//visit//EN", method: method as ICalCalendarMethod });
  calendar.createEvent({
    id: request.id,
    stamp: new Date(now),
    sequence: request.revision,
    status: statusOf(request),
    start: new Date(start),
    end: new Date(start + (request.appointment?.minutes ?? clinic.slotMinutes) * MINUTE),
    summary: isUnanswered(request) ? words.visit.calendarUnconfirmed(title) : title,
    description: `${request.id}\n${words.actions.callNumber(spacedPhone(clinic.phone))}`,
    location: clinic.branches.find(({ id }) => id === branch)?.address,
    organizer: { name: clinic.name, email: clinic.email },
    attendees: method !== "PUBLISH" && request.email ? [{ email: request.email, rsvp: false }] : [],
  });
  return `${calendar.toString()}\r\n`;
}
