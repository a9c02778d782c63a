// The sample is in Nagpur. Elsewhere, its words and addresses follow the clinic's own city.
import { fingerprint } from "~/content/fingerprint";

export const SAMPLE_CITY = "nagpur";

/** The lines in which release 1.0.0's sample spelt its city out. An owner's own mention of Nagpur is left alone. */
const SPELT_OUT = new Set(
  `dcf5c764bc 3ebfc188bf a178588e0d d02f68ee88 c3cd460308 d58f024dd7 50a8c4056b 8c142267ab 0651939cd1 1b525a6c69
  4d02ed8b0d 9af5b09049 7d72a692d3 86c18990c0 9cd8ea2539 688a5a5d8b e9d004072f 814fc899b4 566b051a2c 0ab1c51c5f
  827332626a d416d79334 89548844b7 c73534a199 615d5ee741 02098cfb59 001a8763aa 166a8cfd3f 8970702d3c 3d20ca6d34
  9c59733e4e 7cd2ea0b92 30be433c71 05a6b164d8 17ec8b9dee dab9297299 226fc55af6 7779e643ea 5e2dadee73 ce7884bdc0
  d1a9283a2d`.split(/\s+/),
);

export function withCityPlaceholder(line: string): string {
  return line.includes("Nagpur") && SPELT_OUT.has(fingerprint(line))
    ? line.replaceAll("Nagpur", "{clinic.city}")
    : line;
}

/** "veneers-in-nagpur" becomes "veneers-in-pune". */
export function slugInCity(slug: string, city: string): string {
  return slug.replace(new RegExp(`-${SAMPLE_CITY}$`), `-${city}`);
}

/** What names a file or an address whichever city it ends in. */
export function withoutCity(slug: string, city: string): string {
  return slug.replace(new RegExp(`(-in)?-(${SAMPLE_CITY}|${city})$`), "");
}
