import { group, orElse, yesNo } from "~/content/fields/kinds";

const tick = orElse(yesNo, "no");

/** What only the clinic can vouch for. */
export const launchFile = group({
  hours: tick,
  addresses: tick,
  team: tick,
  claims: tick,
  prices: tick,
  medicalText: tick,
  legalText: tick,
  advertisingRules: tick,
});
