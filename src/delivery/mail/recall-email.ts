import { pathIn } from "~/domain/language";
import { stopRecallsPath } from "~/domain/paths";
import { spacedPhone, telLink } from "~/domain/phone";
import { callBackPath } from "~/domain/source";
import type { StoredRequest } from "~/domain/stored-request";
import { mailCatalogues } from "~/i18n/mail/catalogues";
import type { Wording } from "~/i18n/wording";
import type { Email } from "./email";

/** `request` is the one through which she agreed to it. */
export function recallEmail(request: StoredRequest, wording: Wording, siteUrl: string, stopToken: string): Email {
  const { language, clinic, words, treatments } = wording;
  const say = mailCatalogues[language];
  const stop = siteUrl + pathIn(language, stopRecallsPath(stopToken));
  const form = callBackPath("recall", request.appointment, treatments);
  return {
    language,
    clinic,
    subject: say.recall.subject,
    flag: "",
    heading: say.recall.heading,
    paragraphs: [say.greeting(request.bookerName ?? request.name), say.recall.text(request.name)],
    lines: [],
    links: [
      { label: words.actions.bookAnAppointment, href: siteUrl + pathIn(language, form) },
      { label: words.actions.callNumber(spacedPhone(clinic.phone)), href: telLink(clinic.phone) },
      { label: words.visit.recall.stop, href: stop },
    ],
    notes: [say.recall.why],
    unsubscribe: stop,
  };
}
