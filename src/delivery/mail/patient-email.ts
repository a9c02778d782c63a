import type { AppointmentTime } from "~/domain/appointment";
import { pathIn } from "~/domain/language";
import { isInvitation, type PatientKind } from "~/domain/message";
import { mapLinks, paths, visitPath } from "~/domain/paths";
import { spacedPhone, telLink } from "~/domain/phone";
import type { StoredRequest } from "~/domain/stored-request";
import type { Instant } from "~/domain/time";
import { mailCatalogues } from "~/i18n/mail/catalogues";
import type { Wording } from "~/i18n/wording";
import { requestLines } from "~/i18n/wording";
import { CALENDAR_FILE, calendarFile } from "./calendar-file";
import type { Email, Link } from "./email";
import { whenAndWhere } from "./email";

function calendarFor(kind: PatientKind, request: StoredRequest, wording: Wording, now: Instant): Email["calendar"] {
  const method = isInvitation(kind) ? "REQUEST" : "CANCEL";
  const content = kind !== "received" && calendarFile(request, wording, method, now);
  return content ? { method, filename: CALENDAR_FILE, content } : undefined;
}

export function patientEmail(
  kind: PatientKind,
  request: StoredRequest,
  wording: Wording,
  siteUrl: string,
  now: Instant,
  lastBooked: AppointmentTime | null = null,
): Email {
  const { language, clinic, words } = wording;
  const say = mailCatalogues[language];
  const { when } = whenAndWhere(request, wording);
  // Until staff have booked it, the address may be a stranger's.
  const lines = requestLines(request, request.appointment ? "link" : "unverified", wording);
  const isMessage = request.form === "contact";
  const { subject, heading, text: opening } = kind === "received" && isMessage ? say.messageReceived : say[kind];
  const page = (label: string, path: string): Link => ({ label, href: siteUrl + pathIn(language, path) });
  const call = { label: words.actions.callNumber(spacedPhone(clinic.phone)), href: telLink(clinic.phone) };

  const mail: Email = {
    language,
    clinic,
    subject: typeof subject === "string" ? subject : subject(when),
    flag: "",
    heading,
    paragraphs: [say.greeting(request.appointment ? (request.bookerName ?? request.name) : ""), opening],
    lines,
    links: [call],
    notes: [],
    calendar: calendarFor(kind, { ...request, ...lastBooked }, wording, now),
  };

  if (kind === "cancelled" || kind === "declined") {
    return { ...mail, links: [page(say.bookAgain, paths.quickForm), call] };
  }
  if (kind === "received") {
    const links = [page(say.seeRequest, visitPath(request.token)), call];
    return isMessage
      ? { ...mail, notes: [say.notYou] }
      : { ...mail, links, notes: [say.inPain, say.privateLink, say.notYou] };
  }
  const branch = clinic.branches.find(({ id }) => id === request.appointment?.branch);
  const directions = branch ? [{ label: words.actions.directions, href: mapLinks(branch.mapQuery).directions }] : [];
  return {
    ...mail,
    lines: branch ? [...lines, [say.address, branch.address]] : lines,
    links: [page(say.seeVisit, visitPath(request.token)), ...directions, call],
    notes: [say.notice, say.privateLink],
  };
}
