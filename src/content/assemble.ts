import type { IsoDate } from "~/domain/time";
import { locales } from "~/words/locales";
import { toClinic } from "./convert";
import { destinationsOf } from "./destinations";
import { readEnglish } from "./english";
import { checkLink } from "./links";
import { idsIn, openOriginals } from "./originals";
import type { Album } from "./pictures/album";
import { placeholdersOf } from "./placeholders";
import type { Scope } from "./scope";
import type { Shelf } from "./shelf";
import type { Site } from "./site";

/** Turns the folder's files into a site. Null if anything is wrong, which is then in the shelf's problems. */
export function assemble(shelf: Shelf, album: Album, today: IsoDate): Site | null {
  const files = openOriginals(shelf);
  const { format } = locales.en;
  let destinations = destinationsOf(files, true);
  const base: Scope = {
    ids: idsIn(files, shelf),
    placeholders: placeholdersOf(null, format, today),
    picture: (name) => album.use(name),
    link: (address) => checkLink(address, destinations, today),
  };
  const first = files.clinic?.read(base) ?? null;
  const scope = { ...base, placeholders: placeholdersOf(first && toClinic(first, first, 0), format, today) };
  const facts = files.clinic?.read(scope) ?? null;
  destinations = destinationsOf(files, facts?.show.offers ?? true);
  const en = readEnglish(files, facts, (day = today) => ({
    ...scope,
    link: (address) => checkLink(address, destinations, day > today ? day : today),
  }));
  if (!en || !facts || shelf.problems.length > 0) return null;
  return { editions: { en }, switches: facts.show, logo: facts.logo, untranslated: [], ...album.publish(facts.logo) };
}
