import type { Settings } from "~/config/settings";
import { describeField } from "~/content/fields/describe";
import { SAMPLE_CITY } from "~/content/sample/city";
import { sampleParts } from "~/content/sample/identity";
import { confirmations } from "~/content/schemas/launch";
import type { Site } from "~/content/site";
import { folded } from "~/domain/spelling";

type Confirmation = keyof NonNullable<Site["confirmed"]>;

function namesSampleCity(address: string): boolean {
  return folded(address).includes(SAMPLE_CITY);
}

function isSampleAddress(address: string): boolean {
  return /^(Sadar|Itwari|Jaripatka), Nagpur/.test(address);
}

/** What stands between this site and the public, a sentence or two each. */
export function launchBlockers(site: Site, { siteUrl, smtp, providers }: Settings): string[] {
  const isTold = smtp || providers.formspree || providers.emailJs;
  const isUnencrypted = siteUrl && !/^https:|^http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(siteUrl);
  const { city, branches, contactAddress } = site.byLanguage.en.clinic;
  const isInSampleCity = folded(city) === SAMPLE_CITY;
  return [
    ...sampleParts(site.byLanguage.en.clinic).map(
      (part) => `The ${part} in clinic.yaml is still the sample's. Put in your own.`,
    ),
    isInSampleCity &&
      !branches.some(({ address }) => namesSampleCity(address)) &&
      `The city in clinic.yaml is still ${city}, though no branch's address names it. Put in your own.`,
    !isInSampleCity &&
      [contactAddress, ...branches.map(({ address }) => address)].some(isSampleAddress) &&
      "An address in clinic.yaml is still the sample's. Put in your own.",
    !siteUrl && "SITE_URL is not set. Put the site's public address in .env.",
    isUnencrypted && "SITE_URL starts with http://, so patients' details would travel unprotected. Use https://.",
    !isTold && "Nobody would be told of a request. Set SMTP_URL, or Formspree or EmailJS, in .env.",
    ...Object.entries(describeField(confirmations, "launch").fields ?? {}).map(
      ([name, { hint }]) =>
        !site.confirmed?.[name as Confirmation] && `Confirm ${hint}, with "${name}: yes" in launch.yaml.`,
    ),
  ].filter((blocker) => typeof blocker === "string");
}

/** They hold nothing back, as none of them shows. */
export function describeWaiting({ waitingClaims }: Site): string {
  const lines = waitingClaims.map(({ id, says, files }) => `  ${id}: ${says}. In ${files.join(", ")}.`);
  return [
    `Claims of the sample that are off your site (${lines.length}). If one is true of you, list its id under "keep" in launch.yaml, or write your own words in its place:`,
    ...lines,
  ].join("\n");
}
