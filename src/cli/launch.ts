import { sampleParts } from "~/content/sample";
import type { Site } from "~/content/site";
import type { Settings } from "~/server/settings";

type Confirmation = keyof NonNullable<Site["confirmed"]>;

const TO_CONFIRM: Record<Confirmation, string> = {
  hours: "the opening hours, Sunday's included",
  addresses: "the contact address and each branch's address",
  team: "what the site says of the team and the clinic",
  claims: "the founding year, the figures claimed and the services offered",
  prices: "the prices and offers",
  medicalText: "that a dentist has read the medical text",
  legalText: "the privacy policy and the terms",
  advertisingRules: "that the site keeps the rules on dental advertising",
};

/** What stands between this site and the public, a sentence or two each. */
export function launchBlockers(site: Site, { siteUrl, smtp, providers }: Settings): string[] {
  const isTold = smtp || providers.formspree || providers.emailJs;
  const isUnencrypted = siteUrl && !/^https:|^http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(siteUrl);
  return [
    ...sampleParts(site.byLanguage.en.clinic).map(
      (part) => `The ${part} in clinic.yaml is still the sample's. Put in your own.`,
    ),
    !siteUrl && "SITE_URL is not set. Put the site's public address in .env.",
    isUnencrypted && "SITE_URL starts with http://, so patients' details would travel unprotected. Use https://.",
    !isTold && "Nobody would be told of a request. Set SMTP_URL, or Formspree or EmailJS, in .env.",
    ...Object.entries(TO_CONFIRM).map(
      ([name, what]) =>
        !site.confirmed?.[name as Confirmation] && `Confirm ${what}, with "${name}: yes" in launch.yaml.`,
    ),
  ].filter((blocker) => typeof blocker === "string");
}
