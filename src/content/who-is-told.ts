import type { Settings } from "~/config/settings";
import { ownEmail } from "./sample/identity";
import type { Site } from "./site";

/** The names of the ways in which the clinic would hear of a new request with the desk closed. */
export function waysClinicIsTold(site: Site, { smtp, providers }: Settings, hasAlerts: boolean): string[] {
  const ways = {
    SMTP: smtp && (smtp.to || ownEmail(site.byLanguage.en.clinic)),
    alerts: hasAlerts,
    Formspree: providers.formspree,
    EmailJS: providers.emailJs,
  };
  return Object.entries(ways).flatMap(([name, isOn]) => (isOn ? name : []));
}
