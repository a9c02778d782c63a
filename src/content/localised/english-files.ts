import type { Field } from "~/content/fields/define";
import type { Scope } from "~/content/fields/scope";
import { namesIn, peek } from "~/content/fields/shape";
import type { ContentFiles } from "~/content/folder/content-files";
import type { ContentFile } from "~/content/folder/file";
import { MARKDOWN_FILE } from "~/content/folder/names";
import { articleFile } from "~/content/schemas/article";
import { bookingFile } from "~/content/schemas/booking";
import { clinicFile } from "~/content/schemas/clinic";
import { feesFile } from "~/content/schemas/fees";
import { launchFile } from "~/content/schemas/launch";
import { lookFile } from "~/content/schemas/look";
import { ownPageFile, PAGE_SCHEMAS } from "~/content/schemas/pages";
import { galleryFile, reviewsFile, teamFile } from "~/content/schemas/people";
import { serviceFile } from "~/content/schemas/service";
import { LANGUAGES } from "~/domain/language";
import { FREE_TIMES_PATH, paths } from "~/domain/paths";

type Opened<Schema> = Schema extends Field<infer Output> ? ContentFile<Output> | null : never;

/** The English files, opened but not yet checked. Null is a file that is absent or too broken to open. */
export interface EnglishFiles {
  clinic: Opened<typeof clinicFile>;
  booking: Opened<typeof bookingFile>;
  team: Opened<typeof teamFile>;
  reviews: Opened<typeof reviewsFile>;
  gallery: Opened<typeof galleryFile>;
  fees: Opened<typeof feesFile>;
  look: Opened<typeof lookFile>;
  launch: Opened<typeof launchFile>;
  pages: Map<string, ContentFile<unknown> | null>;
  services: Map<string, Opened<typeof serviceFile>>;
  articles: Map<string, Opened<typeof articleFile>>;
  ownPages: Map<string, Opened<typeof ownPageFile>>;
}

/** The first parts of addresses that the site itself answers. */
const TAKEN: string[] = [
  ...[...Object.values(paths), FREE_TIMES_PATH].map((path) => path.slice(1)),
  ...LANGUAGES,
  ..."desk visit team assets pictures healthz index 404".split(" "),
];

export function isTakenAddress(slug: string): boolean {
  return TAKEN.includes(slug);
}

function ownPageSlugs(contentFiles: ContentFiles): string[] {
  return contentFiles.slugsIn("pages").filter((slug) => {
    const file = contentFiles.nameOf(`pages/${slug}`);
    if (slug in PAGE_SCHEMAS || !MARKDOWN_FILE.test(file)) return false;
    if (!isTakenAddress(slug)) return true;
    contentFiles.leaveUnread(`pages/${slug}`);
    contentFiles.notices.push({
      file,
      line: 1,
      message: `The site already uses the address "/${slug}".`,
      fix: "Rename this file.",
    });
    return false;
  });
}

export function openEnglishFiles(contentFiles: ContentFiles): EnglishFiles {
  const allIn = <Output>(folder: string, schema: Field<Output>): Map<string, ContentFile<Output> | null> =>
    new Map(contentFiles.slugsIn(folder).map((slug) => [slug, contentFiles.open(`${folder}/${slug}`, schema)]));
  const pages: [string, Field<unknown>][] = Object.entries(PAGE_SCHEMAS);
  return {
    clinic: contentFiles.require("clinic", clinicFile),
    booking: contentFiles.require("booking", bookingFile),
    team: contentFiles.open("team", teamFile),
    reviews: contentFiles.open("reviews", reviewsFile),
    gallery: contentFiles.open("gallery", galleryFile),
    fees: contentFiles.open("fees", feesFile),
    look: contentFiles.open("look", lookFile),
    launch: contentFiles.open("launch", launchFile),
    pages: new Map(pages.map(([name, schema]) => [name, contentFiles.require(`pages/${name}`, schema)])),
    services: allIn("services", serviceFile),
    articles: allIn("articles", articleFile),
    ownPages: new Map(
      ownPageSlugs(contentFiles).map((slug) => [slug, contentFiles.open(`pages/${slug}`, ownPageFile)]),
    ),
  };
}

/** The ids that files may refer to. An exact-time option that is listed twice is reported. */
export function idsIn(
  { clinic, booking, team }: EnglishFiles,
  contentFiles: ContentFiles,
): Omit<Scope["ids"], "service"> {
  const groups = peek(booking?.data, "exact");
  const exact = new Set<string>();
  for (const [group, fields] of groups instanceof Map ? groups : []) {
    for (const id of namesIn(peek(fields, "options"))) {
      const fault = { message: `The id "${id}" is already used in another group.`, fix: "Give one of them a new id." };
      if (exact.has(id)) booking?.reportTo(contentFiles.problems)(["exact", group, "options", id], fault);
      exact.add(id);
    }
  }
  const known = (ids: string[]): string[] | null => (ids.length > 0 ? ids : null);
  return {
    branch: known(namesIn(peek(clinic?.data, "branches"))),
    "team member": team && namesIn(team.data),
    "exact-time option": known([...exact]),
    "short-list option": known(namesIn(peek(booking?.data, "family"))),
  };
}

/** A copied file whose title was never changed would compete with its original in search results. */
export function noticeRepeatedTitles({ services, articles }: EnglishFiles, contentFiles: ContentFiles): void {
  const firstUse = new Map<unknown, string>();
  for (const file of [...services.values(), ...articles.values()]) {
    const path = peek(file?.data, "page") ? ["page", "title"] : ["title"];
    const title = path.reduce(peek, file?.data);
    if (!file?.isUsable || !title) continue;
    const fault = { message: `This title is also that of ${firstUse.get(title)}.`, fix: "Give each page its own." };
    if (firstUse.has(title)) file.reportTo(contentFiles.notices)(path, fault);
    else firstUse.set(title, file.key);
  }
}
