// The pictures folder as the editor offers it: every picture, whether or not the site uses it.
import { hash } from "node:crypto";
import { basename } from "node:path";
import * as v from "valibot";
import { ContentFiles } from "~/content/folder/content-files";
import { keyOf } from "~/content/folder/names";
import { type Snapshot, textIn } from "~/content/folder/snapshot";
import { ImageRegistry } from "~/content/pictures/image-registry";
import { lookFile } from "~/content/schemas/look";
import type { SiteFile } from "~/content/site";
import type { WatchedSite } from "~/content/watch";
import type { Picture } from "~/domain/clinic";
import { type FormValue, itemsOf, valueAt, withValueAt } from "~/domain/form-values";
import { slugOf } from "~/domain/slug";
import { idFrom } from "./draft";

export interface Library {
  /** By each one's name within pictures/. */
  pictures: Map<string, Picture>;
  /** By URL path. */
  files: Map<string, SiteFile>;
}

const libraries = new WeakMap<object, Library>();

export function libraryOf(content: WatchedSite): Library {
  const site = content.current();
  const known = libraries.get(site);
  if (known) return known;
  const snapshot = content.snapshot();
  const images = new ImageRegistry(snapshot, content.converter);
  const look = v.safeParse(lookFile, new ContentFiles(snapshot, []).open("look", lookFile)?.data);
  images.setLook(site.look);
  if (look.success) images.setFocalPoints(look.output.focus);
  const pictures = new Map<string, Picture>();
  for (const [file, state] of snapshot) {
    const name = file.replace(/^[^/]*\//, "");
    const picture = "picture" in state && images.use(name);
    if (picture && !("fix" in picture)) pictures.set(name, picture);
  }
  const library = { pictures, files: images.publish(site.logo).files };
  libraries.set(site, library);
  return library;
}

/** Cameras reuse names, so the name ends in a code for the photo itself. */
export function newPhotoFile(typedName: string, ending: string, bytes: Buffer): string {
  const stem = idFrom(typedName.replace(/\.\w+$/, "")) || "photo";
  return `pictures/photos/${stem}-${hash("sha256", bytes).slice(0, 8)}.${ending}`;
}

/** Also in a file that is off the site just now. */
export function isNamedAnywhere(snapshot: Snapshot): (name: string) => boolean {
  const texts = [...snapshot.keys()].filter((file) => keyOf(file) !== "look").map((file) => textIn(snapshot, file));
  const all = texts.join("\n").replaceAll("%20", " ").toLowerCase();
  return (name) => all.includes(basename(name).toLowerCase());
}

/** look.yaml's values with these photos' focal points. An empty one is removed. */
export function withFocus(look: FormValue, points: Record<string, string>): FormValue {
  let items = itemsOf(valueAt(look, ["focus"]));
  for (const [name, en] of Object.entries(points)) {
    const others = items.filter(({ id }) => id !== slugOf(name) && id !== slugOf(basename(name)));
    items = [...others, { id: slugOf(name), value: { en } }];
  }
  return withValueAt(look, ["focus"], { items });
}
