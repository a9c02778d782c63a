import { hinted } from "~/content/fields/describe";
import { group, orElse, yesNo } from "~/content/fields/kinds";

const tick = orElse(yesNo, "no");

/** What only the clinic can vouch for. Each hint follows the word "Confirm". */
export const launchFile = group({
  hours: hinted(tick, "the opening hours, Sunday's included"),
  addresses: hinted(tick, "the contact address and each branch's address"),
  team: hinted(tick, "what the site says of the team and the clinic"),
  claims: hinted(tick, "the founding year, the figures claimed and the services offered"),
  prices: hinted(tick, "the prices and offers"),
  medicalText: hinted(tick, "that a dentist has read the medical text"),
  legalText: hinted(tick, "the privacy policy and the terms"),
  advertisingRules: hinted(tick, "that the site keeps the rules on dental advertising"),
});
