import * as v from "valibot";
import type { Destination, Destinations } from "~/content/fields/links";
import type { Scope } from "~/content/fields/scope";
import { namesIn, peek } from "~/content/fields/shape";
import type { ContentFiles } from "~/content/folder/content-files";
import { addressPart } from "~/content/folder/names";
import type { Fault } from "~/content/problem";
import { publishing } from "~/content/schemas/article";
import { serviceFile } from "~/content/schemas/service";
import { type Language, pathIn } from "~/domain/language";
import { articlePath, dentistPath, FORM_AT, paths, servicePath } from "~/domain/paths";
import type { IsoDate } from "~/domain/time";
import type { EnglishFiles } from "./english-files";

const REMOVE = "or remove the link.";

/** When an article appears. A broken date is reported elsewhere, so here it counts as long past. */
export function publishingDay(data: unknown): IsoDate | "draft" {
  const draft = v.safeParse(publishing.entries.draft, peek(data, "draft"));
  const date = v.safeParse(publishing.entries.date, peek(data, "date"));
  if (draft.success && draft.output) return "draft";
  return date.success ? date.output : "";
}

type Addresses = Map<string, string | null>;

/** A link to a page that is off is no fault: it is left out when the file is adapted. */
export function destinationsOf(
  { services, articles, ownPages, team }: EnglishFiles,
  offers: boolean,
  addresses: Addresses,
): Destinations {
  const unlessFault = (fine: boolean, fault: Fault): Destination => (fine ? { from: "" } : fault);
  const destinations: Destinations = new Map(Object.values(paths).map((path) => [path, { from: "" }]));
  const offersOff = { message: "This links to the offers page, which is off.", fix: `Switch offers on, ${REMOVE}` };
  destinations.set(paths.offers, unlessFault(offers, offersOff));
  for (const [slug, file] of services) {
    const noPage = { message: `The service "${slug}" has no page to link to.`, fix: `Give it a "page", ${REMOVE}` };
    destinations.set(servicePath(slug), unlessFault(!file || peek(file.data, "page") !== undefined, noPage));
  }
  for (const [slug, file] of articles) {
    const from = publishingDay(file?.data);
    const draft = { message: `This links to "${slug}", which is a draft.`, fix: `Publish it, ${REMOVE}` };
    destinations.set(articlePath(slug), from === "draft" ? draft : { from });
  }
  for (const slug of ownPages.keys()) destinations.set(`/${slug}`, { from: "" });
  for (const id of namesIn(team?.data)) destinations.set(dentistPath(addressPart(id)), { from: "" });
  for (const [from, to] of addresses) {
    const known = destinations.get(from) ?? destinations.get(to ?? "");
    for (const path of [from, to ?? from]) destinations.set(path, (to && known) || { from: "" });
  }
  return destinations;
}

export function localLink(
  address: string,
  language: Language,
  contentFiles: ContentFiles,
  addresses: Addresses,
): ReturnType<Scope["localLink"]> {
  if (language === "en" || !address.startsWith("/")) return { href: address };
  const path = address.replace(/[?#].*/, "");
  // A translation is named after the file, whose name may not be the address.
  const names = [path, ...[...addresses].filter(([, to]) => to === path).map(([from]) => from)];
  const translated = names.some((name) => isTranslated(name, language, contentFiles));
  return translated ? { href: pathIn(language, address) } : { href: address, hreflang: "en" };
}

function isTranslated(path: string, language: Language, contentFiles: ContentFiles): boolean {
  if (path.startsWith(articlePath("")))
    return contentFiles.has(`${language}/articles/${path.slice(articlePath("").length)}`);
  if (path.startsWith(servicePath("")))
    return Boolean(peek(contentFiles.open(language + path, serviceFile)?.data, "page"));
  const [name] = Object.entries(paths).find(([, one]) => one === path) ?? [];
  const isEverywhere = path in FORM_AT || path === paths.fees || path.startsWith(dentistPath(""));
  return isEverywhere || contentFiles.has(`${language}/pages/${name ?? path.slice(1)}`);
}
