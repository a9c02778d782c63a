// What stands between a site and the public. `check --launch` and the desk's launch review both list these.
import type { Settings } from "~/config/settings";
import { folded } from "~/domain/slug";
import { describeField } from "./fields/describe";
import { SAMPLE_CITY } from "./sample/city";
import { sampleParts } from "./sample/identity";
import { confirmations } from "./schemas/launch";
import type { Site } from "./site";
import { waysClinicIsTold } from "./who-is-told";

export interface LaunchBlocker {
  /** Where it is put right. */
  area: "clinic" | "branches" | "address" | "told";
  message: string;
  /** For someone who edits the files. */
  fix: string;
}

export interface Confirmation {
  name: string;
  /** It follows the word "Confirm". */
  what: string;
  isGiven: boolean;
}

function isSampleAddress(address: string): boolean {
  return /^(Sadar|Itwari|Jaripatka), Nagpur/.test(address);
}

export function launchBlockers(site: Site, settings: Settings, hasAlerts: boolean): LaunchBlocker[] {
  const { siteUrl } = settings;
  const { clinic } = site.byLanguage.en;
  const { city, branches, contactAddress } = clinic;
  const isInSampleCity = folded(city) === SAMPLE_CITY;
  const blockers: LaunchBlocker[] = [];
  const add = (area: LaunchBlocker["area"], message: string, fix: string = "Put your own in clinic.yaml."): void =>
    void blockers.push({ area, message, fix });

  for (const part of sampleParts(clinic)) add("clinic", `The ${part} is still the sample's.`);
  if (isInSampleCity && !branches.some(({ address }) => folded(address).includes(SAMPLE_CITY)))
    add("clinic", `The city is still ${city}, though no branch's address names it.`);
  if (!isInSampleCity && isSampleAddress(contactAddress)) add("clinic", "The postal address is still the sample's.");
  if (!isInSampleCity && branches.some(({ address }) => isSampleAddress(address)))
    add("branches", "A branch's address is still the sample's.");
  if (!siteUrl) add("address", "The site has no public address.", "Set SITE_URL in .env.");
  else if (!/^https:|^http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(siteUrl))
    add(
      "address",
      "The address starts with http://, so patients' details would travel unprotected.",
      "Use https:// in SITE_URL.",
    );
  if (waysClinicIsTold(site, settings, hasAlerts).length === 0)
    add(
      "told",
      "Nobody would be told of a request.",
      "Turn on alerts or set up mail at the desk, or SMTP_URL, Formspree or EmailJS in .env.",
    );
  return blockers;
}

export function launchConfirmations({ confirmed }: Site): Confirmation[] {
  const given = new Map<string, unknown>(Object.entries(confirmed ?? {}));
  return Object.entries(describeField(confirmations, "launch").fields ?? {}).map(([name, { hint = "" }]) => ({
    name,
    what: hint,
    isGiven: given.get(name) === true,
  }));
}
