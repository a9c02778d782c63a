// Ready WhatsApp messages to a patient, in the language in which they wrote.
import { wordingIn } from "~/delivery/wording";
import { startOf } from "~/domain/appointment";
import { pathIn } from "~/domain/language";
import { visitPath } from "~/domain/paths";
import type { StoredRequest } from "~/domain/stored-request";
import { branchName, needsMoving } from "~/domain/visit-times";
import { whatsappLink } from "~/providers/whatsapp";
import type { Contact } from "~/web/desk/model";
import { chatCatalogues } from "~/words/mail/catalogues";
import type { Call } from "./call";
import { dayAndTime } from "./describe";

/** What a draft says of a confirmed visit. */
export type Purpose = "confirmed" | "kept" | "reminder";

function draftFor(request: StoredRequest, name: string, { services, now }: Call, purpose: Purpose): string {
  const { language, clinic, format } = wordingIn(request.language, services.site());
  const say = chatCatalogues[language];
  const { status, visit } = request;
  const draft = (...lines: string[]): string => [say.greeting(name, clinic.name), ...lines].join("\n");

  if (request.form === "contact" && !visit) return draft(say.aboutMessage);
  if (request.flag === "asks-to-move") return draft(say.aboutMove);
  if (status === "no-answer") return draft(say.noAnswer);
  if (status === "new" || status === "answered") return draft(say.aboutRequest);
  if (status !== "confirmed") return draft(say[status]);
  if (!visit || startOf(visit) < now) return draft();

  const facts = [dayAndTime(visit, format), branchName(clinic, visit.branch)] as const;
  if (needsMoving(clinic, request, now)) return draft(say.closed(...facts));
  const link = services.origin + pathIn(language, visitPath(request.token));
  return draft(say[purpose](...facts), say.privateLink(link));
}

export function contactsOf(request: StoredRequest, call: Call, purpose: Purpose = "confirmed"): Contact[] {
  const { name, phone, bookerName, bookerPhone } = request;
  const people = [
    { name: bookerName ?? name, phone: bookerPhone },
    { name, phone: phone === bookerPhone ? null : phone },
  ];
  return people.flatMap(({ name, phone }) =>
    phone ? [{ name, phone, whatsapp: whatsappLink(phone, draftFor(request, name, call, purpose)) }] : [],
  );
}
