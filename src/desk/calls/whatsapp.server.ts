// Ready WhatsApp messages to a patient, in the language in which they wrote.

import { wordingIn } from "~/content/wording";
import type { DeskContext } from "~/desk/context.server";
import type { Contact } from "~/desk/model";
import { startOf } from "~/domain/appointment";
import { branchName, needsMoving } from "~/domain/appointment-times";
import { onlyBranch } from "~/domain/clinic";
import { dayAndTime } from "~/domain/describe";
import { othersStand } from "~/domain/family";
import type { CallReason } from "~/domain/follow-up";
import { pathIn } from "~/domain/language";
import { visitPath } from "~/domain/paths";
import type { ContactDetails, Patient } from "~/domain/patient";
import { mayBeMobile } from "~/domain/phone";
import { callBackPath } from "~/domain/source";
import type { StoredRequest } from "~/domain/stored-request";
import { familyText, personLine } from "~/i18n/family";
import { chatCatalogues } from "~/i18n/mail/catalogues";
import { whatsappLink } from "~/providers/whatsapp";
import { partyOf } from "~/store/requests";
import type { DueEntry } from "./calls.server";

/** What a draft says of a confirmed visit. */
export type Purpose = "confirmed" | "kept" | "reminder";

function draftFor(request: StoredRequest, name: string, { server, db, now }: DeskContext, purpose: Purpose): string {
  const wording = wordingIn(request.language, server.site());
  const { language, clinic, format } = wording;
  const say = chatCatalogues[language];
  const { status, appointment } = request;
  const draft = (...lines: string[]): string => [say.greeting(name, clinic.name), ...lines].filter(Boolean).join("\n");
  const party = partyOf(db, request);
  const family = familyText(request, party, wording, now);

  if (request.form === "contact" && !appointment) return draft(say.aboutMessage);
  if (request.flag === "asks-to-move") return draft(say.aboutMove);
  if (status === "no-answer") return draft(say.noAnswer);
  if (status === "new" || status === "answered") return draft(say.aboutRequest);
  if (othersStand(request, party, now)) return draft(say.othersStand(request.name), family);
  if (status !== "confirmed") return draft(say[status]);
  if (!appointment || startOf(appointment) < now) return draft();

  const when = dayAndTime(appointment, format);
  const branch = appointment.branch === onlyBranch(clinic)?.id ? null : branchName(clinic, appointment.branch);
  if (needsMoving(clinic, request, now))
    return draft(say.closed(when, branch ? say.ourBranch(branch) : say.ourClinic), family);
  const link = server.origin + pathIn(language, visitPath(request.token));
  return draft(
    say[purpose](when, branch ? say.atBranch(branch) : say.atClinic),
    family && personLine(request, appointment.branch, wording, now),
    family,
    say.privateLink(link),
  );
}

export function contactsOf(request: StoredRequest, context: DeskContext, purpose: Purpose = "confirmed"): Contact[] {
  return contactsWith(request, (name) => draftFor(request, name, context, purpose));
}

/** The draft only greets, as it is about no one visit. */
export function patientContacts(patient: Patient, { server }: DeskContext): Contact[] {
  const { language, clinic } = wordingIn(patient.language, server.site());
  return contactsWith(patient, (name) => chatCatalogues[language].greeting(name, clinic.name));
}

/** One message for a whole family, each reason followed by its link. */
export function callContacts(family: DueEntry[], { server }: DeskContext): Contact[] {
  const [first] = family;
  if (!first) return [];
  // A booking at the desk is in English unless staff say otherwise.
  const spoken = [first.request.language, first.patient.language].find((one) => one !== "en") ?? "en";
  const { language, clinic, format, treatments } = wordingIn(spoken, server.site());
  const say = chatCatalogues[language];
  const link = (path: string): string => server.origin + pathIn(language, path);
  const parts = family.map(({ followUp, patient, request, offer }): [text: string, link: string] => {
    const reason = followUp.reason as CallReason;
    if (reason !== "earlier")
      return [say.due[reason](patient.name), say.bookHere(link(callBackPath(reason, request.appointment, treatments)))];
    const when = dayAndTime(offer ?? request.appointment, format);
    return [say.due.earlier(patient.name, when), say.privateLink(link(visitPath(request.token)))];
  });
  const lines = parts.flatMap(([text, address], index) => (parts[index + 1]?.[1] === address ? text : [text, address]));
  // The message is for whoever answers the phone: the one who booked, or else the one whom the others came with.
  const caller = family.find(({ patient }) => patient.bookerName) ?? family.find(({ request }) => !request.party);
  return contactsWith((caller ?? first).patient, (name) => [say.greeting(name, clinic.name), ...lines].join("\n"));
}

function contactsWith(
  { name, phone, bookerName, bookerPhone }: ContactDetails,
  draft: (name: string) => string,
): Contact[] {
  const people = [
    { name: bookerName ?? name, phone: bookerPhone },
    { name, phone: phone === bookerPhone ? null : phone },
  ];
  return people.flatMap(({ name, phone }) =>
    phone
      ? [
          {
            name,
            phone,
            whatsapp: mayBeMobile(phone) ? whatsappLink(phone, draft(name)) : undefined,
          },
        ]
      : [],
  );
}
