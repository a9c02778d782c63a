import { field } from "~/content/fields/define";
import { hinted, labelled } from "~/content/fields/describe";
import { group, list, orElse, yesNo } from "~/content/fields/kinds";
import { quoted } from "~/content/problem";
import { sampleClaims } from "~/content/sample/claims";
import { slugOf } from "~/domain/slug";
import { suggest } from "~/domain/spelling";

const tick = orElse(yesNo, "no");

/** What only the clinic can vouch for. Each hint follows the word "Confirm". */
export const confirmations = group({
  hours: hinted(tick, "the opening hours, and the hours when the phone is answered"),
  addresses: hinted(tick, "the contact address and each branch's address"),
  team: hinted(tick, "what the site says of the team and the clinic"),
  claims: hinted(tick, "the founding year, the figures claimed and the services offered"),
  prices: hinted(tick, "the prices and offers"),
  medicalText: hinted(tick, "that a dentist has read the medical text"),
  legalText: hinted(tick, "the privacy policy and the terms"),
  advertisingRules: hinted(tick, "that the site keeps the rules on dental advertising"),
});

const claimId = field("slug", (typed, refuse) => {
  const ids = sampleClaims().map(({ id }) => id);
  const id = slugOf(typed);
  return ids.includes(id)
    ? id
    : refuse({
        message: `${quoted(typed.trim())} is not one of the sample's claims.`,
        fix: suggest(typed, ids, '"dental-site check --launch" lists them.'),
      });
});

export const launchFile = group({
  ...confirmations.entries,
  keep: labelled("The sample's claims that are true of you", list(claimId, 0)),
  remove: labelled("Those that are not", list(claimId, 0), "They stay off the site, and you are not asked again."),
});
