import { createEvent, type EventStatus } from "ics";
import { isBooked, isUnanswered } from "~/domain/desk";
import { spacedPhone } from "~/domain/phone";
import type { StoredRequest } from "~/domain/stored-request";
import { instantAt, MINUTE } from "~/domain/time";
import type { Scene } from "~/server/page";

function statusOf(request: StoredRequest): EventStatus {
  if (isBooked(request)) return "CONFIRMED";
  return isUnanswered(request) ? "TENTATIVE" : "CANCELLED";
}

/** Null until there is an exact time. Calendars get shared, so it names no treatment and holds no private link. */
export function calendarFile(request: StoredRequest, { edition, locale }: Scene): string | null {
  const { branch, date, time } = request.visit ?? request;
  if (date === null || time === null) return null;
  const { clinic } = edition;
  const { visit: say, actions } = locale.words;
  const start = instantAt(date, time);
  const title = say.calendarTitle(clinic.name);
  const { error, value } = createEvent({
    uid: request.id,
    productId: "family-dental-site",
    sequence: request.revision,
    status: statusOf(request),
    start,
    end: start + clinic.slotMinutes * MINUTE,
    title: isUnanswered(request) ? say.calendarUnconfirmed(title) : title,
    description: `${request.id}\n${actions.callNumber(spacedPhone(clinic.phone))}`,
    location: clinic.branches.find(({ id }) => id === branch)?.address,
  });
  if (error) throw error;
  return value ?? null;
}
