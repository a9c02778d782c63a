// A dentist's visits as a calendar that her phone fetches. It passes through Google or Apple, so it holds initials only.
import { hash } from "node:crypto";
import { Router } from "express";
import ical from "ical-generator";
import { calendarFeedPath } from "~/desk/paths";
import { startOf } from "~/domain/appointment";
import { branchName } from "~/domain/appointment-times";
import type { Dentist } from "~/domain/diary";
import { initialsOf } from "~/domain/names";
import { addDays, HOUR, MINUTE, momentAt } from "~/domain/time";
import { PRIVATE_HEADERS } from "~/http/headers";
import type { ServerContext } from "~/http/server-context";
import { findCalendarLink, listVisitsWith } from "~/store/calendar-links";

const DAYS_BACK = 30;
const DAYS_AHEAD = 365;

function calendarOf({ db, clock, site }: ServerContext, dentist: Dentist): string {
  const { clinic } = site().byLanguage.en;
  const now = clock();
  const today = momentAt(now).date;
  const calendar = ical({
    prodId: "//family-dental-site//dentist//EN",
    name: `${dentist.name}, ${clinic.name}`,
    ttl: HOUR / 1000,
  });
  const visits = listVisitsWith(db, dentist.id, addDays(today, -DAYS_BACK), addDays(today, DAYS_AHEAD));
  for (const { id, createdAt, name, version, appointment } of visits) {
    if (!appointment) continue;
    const start = startOf(appointment);
    calendar.createEvent({
      // The same for as long as the visit exists, without giving its ID away.
      id: hash("sha256", `${id} ${createdAt}`).slice(0, 32),
      stamp: new Date(now),
      sequence: version,
      start: new Date(start),
      end: new Date(start + (appointment.minutes ?? clinic.slotMinutes) * MINUTE),
      summary: initialsOf(name) || "Patient",
      location: branchName(clinic, appointment.branch),
    });
  }
  return `${calendar.toString()}\r\n`;
}

export function calendarFeeds(server: ServerContext): Router {
  return Router().get(calendarFeedPath(":token"), (request, response) => {
    response.set(PRIVATE_HEADERS).type("text");
    // A calendar app may drop a subscription that is not found.
    if (!server.isDatabaseOpen) return void response.status(503).send("Try again later.");
    const link = findCalendarLink(server.db, String(request.params.token));
    const dentist = server.site().byLanguage.en.diary.dentists.find(({ id }) => id === link?.dentist);
    if (!dentist)
      return void response.status(404).send("This calendar link does not work. Ask the clinic for a new one.");
    response.type("text/calendar").send(calendarOf(server, dentist));
  });
}
