import { makeCalendarLink, revokeCalendarLink } from "~/actions/calendar-links";
import { dentistName, momentText } from "~/desk/cards/describe.server";
import type { DeskContext } from "~/desk/context.server";
import { calendarFeedPath, deskPaths } from "~/desk/paths";
import { redirectTo, renderPage } from "~/desk/shell/render.server";
import { withQuery } from "~/domain/paths";
import { MINUTE } from "~/domain/time";
import { cookieOf, privateCookie } from "~/http/cookies";
import { findCalendarLink, linkVersion, listCalendarLinks } from "~/store/calendar-links";
import CalendarsPage from "./calendars.page";

/** Carries a new link to the page that shows it, so that it is in no address and is not stored. */
const NEW_LINK_COOKIE = "calendar-link";
const NEW_LINK_LASTS: number = 5 * MINUTE;

function dentistIds({ server }: DeskContext): string[] {
  return server.site().byLanguage.en.diary.dentists.map(({ id }) => id);
}

function newLink(context: DeskContext): { name: string; address: string } | null {
  const { db, request, answers, server, who, now } = context;
  const token = cookieOf(request, NEW_LINK_COOKIE) ?? "";
  const link = answers.line("made") ? findCalendarLink(db, token) : null;
  if (!link || link.who !== who || now - link.at > NEW_LINK_LASTS) return null;
  return { name: dentistName(context, link.dentist), address: server.origin + calendarFeedPath(token) };
}

function showCalendars(context: DeskContext, status: number, error: string): Promise<void> {
  const { db, server } = context;
  const links = listCalendarLinks(db);
  const inDiary = dentistIds(context);
  const dentists = [...new Set([...inDiary, ...links.map(({ dentist }) => dentist)])].map((id) => {
    const link = links.find(({ dentist }) => dentist === id);
    return {
      id,
      name: dentistName(context, id),
      version: linkVersion(db, id),
      made: link ? `Link made by ${link.who}, ${momentText(link.at, context)}` : "",
      hasLeft: !inDiary.includes(id),
    };
  });
  const props = { dentists, fresh: newLink(context), isPublic: Boolean(server.settings.siteUrl), error };
  return renderPage(context, "Dentists' calendars", CalendarsPage, props, status);
}

export function calendarsPage(context: DeskContext): Promise<void> {
  return showCalendars(context, 200, "");
}

export async function postCalendarLink(context: DeskContext): Promise<void> {
  const { server, request, response, answers, who } = context;
  const [dentist, version, action] = [answers.line("dentist"), answers.line("version"), answers.line("action")];
  if (action === "revoke") {
    if (await revokeCalendarLink(server, dentist, version))
      return redirectTo(context, deskPaths.calendars, { said: "link-revoked" });
  } else {
    if (action !== "make" || !dentistIds(context).includes(dentist))
      return showCalendars(context, 400, "No link was made. Choose one of the dentists below.");
    const token = await makeCalendarLink(server, dentist, version, who);
    if (token) {
      response.cookie(NEW_LINK_COOKIE, token, {
        ...privateCookie(server, request, NEW_LINK_LASTS),
        path: deskPaths.calendars,
      });
      return redirectTo(context, withQuery(deskPaths.calendars, { made: "yes" }));
    }
  }
  return showCalendars(context, 409, "Not done: that dentist's link has just changed. Look again before you go on.");
}
