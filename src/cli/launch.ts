import type { Settings } from "~/config/settings";
import { describeField } from "~/content/fields/describe";
import { sampleParts } from "~/content/sample";
import { launchFile } from "~/content/schemas/launch";
import type { Site } from "~/content/site";

type Confirmation = keyof NonNullable<Site["confirmed"]>;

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
    ...Object.entries(describeField(launchFile, "launch").fields ?? {}).map(
      ([name, { hint }]) =>
        !site.confirmed?.[name as Confirmation] && `Confirm ${hint}, with "${name}: yes" in launch.yaml.`,
    ),
  ].filter((blocker) => typeof blocker === "string");
}
