import type { Schema } from "~/content/fields/shape";
import { articleFile } from "~/content/schemas/article";
import { bookingFile } from "~/content/schemas/booking";
import { clinicFile } from "~/content/schemas/clinic";
import { feesFile } from "~/content/schemas/fees";
import { launchFile } from "~/content/schemas/launch";
import { lookFile } from "~/content/schemas/look";
import { ownPageFile, PAGE_SCHEMAS } from "~/content/schemas/pages";
import { galleryFile, reviewsFile, teamFile } from "~/content/schemas/people";
import { serviceFile } from "~/content/schemas/service";

const FIXED = new Map<string, Schema>([
  ["clinic", clinicFile],
  ["booking", bookingFile],
  ["team", teamFile],
  ["reviews", reviewsFile],
  ["gallery", galleryFile],
  ["fees", feesFile],
  ["look", lookFile],
  ["launch", launchFile],
  ...Object.entries(PAGE_SCHEMAS).map(([name, schema]): [string, Schema] => [`pages/${name}`, schema]),
]);

const IN_FOLDER = new Map<string, Schema>([
  ["services", serviceFile],
  ["articles", articleFile],
  ["pages", ownPageFile],
]);

/** Whether the site has this file under a set name, so that it cannot be added or deleted. */
export function isFixed(key: string): boolean {
  return FIXED.has(key);
}

/** By an English file's key, such as "services/veneers". Null for any that the site would not read. */
export function schemaOf(key: string): Schema | null {
  const [, folder = ""] = /^(\w+)\/[a-z\d-]+$/.exec(key) ?? [];
  return FIXED.get(key) ?? IN_FOLDER.get(folder) ?? null;
}
