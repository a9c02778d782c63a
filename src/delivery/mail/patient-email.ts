import type { AppointmentTime } from "~/domain/appointment";
import { needsMoving } from "~/domain/appointment-times";
import { isComing, othersStand } from "~/domain/family";
import { pathIn } from "~/domain/language";
import { isInvitation, type PatientKind } from "~/domain/message";
import { mapLinks, paths, visitPath } from "~/domain/paths";
import { spacedPhone, telLink } from "~/domain/phone";
import { isBooked, type StoredRequest } from "~/domain/stored-request";
import type { Instant } from "~/domain/time";
import { familyText } from "~/i18n/family";
import { mailCatalogues } from "~/i18n/mail/catalogues";
import type { Wording } from "~/i18n/wording";
import { requestLines } from "~/i18n/wording";
import { CALENDAR_FILE, calendarFile } from "./calendar-file";
import type { Email, Link } from "./email";
import { whenAndWhere } from "./email";

function calendarFor(
  kind: PatientKind,
  request: StoredRequest,
  party: StoredRequest[],
  wording: Wording,
  now: Instant,
): Email["calendar"] {
  // A change to a companion must not cancel the entry of a visit that took place.
  const isOver = kind === "family-changed" && isBooked(request) && !isComing(request, now);
  const method = isInvitation(kind) || [request, ...party].some((one) => isComing(one, now)) ? "REQUEST" : "CANCEL";
  const content = kind !== "received" && !isOver && calendarFile(request, wording, method, now, party);
  return content ? { method, filename: CALENDAR_FILE, content } : undefined;
}

export function patientEmail(
  kind: Exclude<PatientKind, "recall">,
  request: StoredRequest,
  wording: Wording,
  siteUrl: string,
  now: Instant,
  lastBooked: AppointmentTime | null = null,
  party: StoredRequest[] = [],
): Email {
  const { language, clinic, words } = wording;
  const say = mailCatalogues[language];
  const { when } = whenAndWhere(request, wording);
  // Until staff have booked it, the address may be a stranger's.
  const audience = request.appointment || party.length > 0 ? "link" : "unverified";
  const lines = requestLines(request, audience, wording, familyText(request, party, wording, now));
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
    calendar: calendarFor(kind, { ...request, ...lastBooked }, party, wording, now),
  };

  if (othersStand(request, party, now)) {
    const { heading, text } = words.visit.othersStand;
    const paragraphs = [...mail.paragraphs.slice(0, 1), text];
    return {
      ...mail,
      subject: heading,
      heading,
      paragraphs,
      links: [page(say.seeRequest, visitPath(request.token)), call],
      notes: [say.privateLink],
    };
  }
  if (kind === "family-changed" && party.length > 0 && (!isComing(request, now) || needsMoving(clinic, request, now))) {
    // The first person's own time is then no invitation, so each person gets a status and nothing else.
    const everyone = familyText(request, [request, ...party], wording, now);
    return {
      ...mail,
      lines: [
        [words.receipt.id, request.id],
        [words.receipt.patient, everyone],
      ],
    };
  }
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
