import { type Fault, quoted } from "~/content/problem";
import { splitLanguage } from "~/domain/language";
import { suggest } from "~/domain/spelling";
import type { IsoDate } from "~/domain/time";

/** The day from which a page can be linked to, or why it cannot be. */
export type Destination = { from: IsoDate } | Fault;
export type Destinations = Map<string, Destination>;

/** The address as it goes into a page that first shows on the given day, or what is wrong with it. */
export function checkLink(typed: string, destinations: Destinations, shownOn: IsoDate): string | Fault {
  const address = typed.replace(/^www\./i, "https://$&");
  if (address.startsWith("#") || (/^(https?|mailto):/i.test(address) && URL.canParse(address))) return address;
  if (/^tel:/i.test(address)) return `tel:${address.replace(/[^\d+]/g, "")}`;

  const [, written = "", rest = ""] = /^([^?#]*)(.*)$/s.exec(address) ?? [];
  const { path } = splitLanguage(written.toLowerCase().replace(/(.)\/$/, "$1"));
  const destination = destinations.get(path);
  if (!destination) {
    const otherwise = 'Give a page of this site, such as "/contact", or an address that starts with https://.';
    return {
      message: `The link ${quoted(typed)} leads to no page.`,
      fix: suggest(path, [...destinations.keys()], otherwise),
    };
  }
  if ("fix" in destination) return destination;
  if (destination.from <= shownOn) return path + rest;
  return { message: `${quoted(typed)} is not published until ${destination.from}.`, fix: "Add the link on that day." };
}
