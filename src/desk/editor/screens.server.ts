// The editor's screens, named for the owner's jobs, and which file and public page each belongs to.
import { type ContentDraft, describeFile } from "~/content/editing/draft";
import { schemaOf } from "~/content/editing/file-schemas";
import type { Path } from "~/content/problem";
import type { Site } from "~/content/site";
import { deskPaths } from "~/desk/paths";
import type { FieldDescription } from "~/domain/field-description";
import { leafOf, titleOf, valueAt } from "~/domain/form-values";
import { articlePath, dentistPath, FORM_AT, paths, servicePath } from "~/domain/paths";
import type { Place } from "./model";

export interface Screen extends Place {
  key: string;
  intro?: string;
  /** The public page that shows it best, at its file's own address. */
  page: string;
  /** The file's fields that it shows. Without this, all that no other screen shows. */
  only?: string[];
  related?: Place[];
  above?: Place;
}

export interface Collection extends Place {
  folder: string;
  itemName: string;
  pageOf(slug: string): string;
}

/** No file can have this name. */
const UNNAMED = "-";

function place(name: string, title: string): Place {
  return { title, href: `${deskPaths.site}/${name}` };
}

export const PLACES = {
  clinic: place("clinic", "Clinic and hours"),
  branches: place("branches", "Branches"),
  dentists: place("dentists", "Dentists"),
  treatments: place("treatments", "Treatments and fees"),
  fees: place("fees", "Fees"),
  forms: place("forms", "Booking forms"),
  offers: place("offers", "Offers"),
  photos: place("photos", "Photos"),
  reviews: place("reviews", "Reviews"),
  articles: place("articles", "Articles"),
  pages: place("pages", "Pages"),
  languages: place("languages", "Languages"),
  look: place("look", "Look"),
} as const;

export const COLLECTIONS: Collection[] = [
  { ...PLACES.treatments, folder: "services", itemName: "treatment", pageOf: servicePath },
  { ...PLACES.articles, folder: "articles", itemName: "article", pageOf: articlePath },
  { ...PLACES.pages, folder: "pages", itemName: "page", pageOf: (slug) => `/${slug}` },
];

function fixedPage(name: keyof typeof paths, title: string, ...related: Place[]): Screen {
  return { ...place(`pages/${name}`, title), key: `pages/${name}`, page: paths[name], related, above: PLACES.pages };
}

export const SCREENS: Screen[] = [
  {
    ...PLACES.clinic,
    key: "clinic",
    page: paths.contact,
    related: [PLACES.branches],
    intro: "Each fact is stated here once, and every page, form and mail follows.",
  },
  {
    ...PLACES.branches,
    key: "clinic",
    only: ["branches"],
    page: paths.clinics,
    related: [place("pages/clinics", "The page's other words")],
    intro: "The booking forms offer times from these hours.",
  },
  {
    ...PLACES.languages,
    key: "clinic",
    only: ["languages"],
    page: paths.home,
    intro: "The Marathi and Hindi are machine-made. Have each read by someone fluent before you publish it.",
  },
  { ...PLACES.dentists, key: "team", page: paths.about },
  {
    ...PLACES.fees,
    key: "fees",
    page: paths.fees,
    above: PLACES.treatments,
    intro: "A fee shows on the fees page and on its treatments' pages, in every language.",
  },
  { ...PLACES.forms, key: "booking", page: paths.exactForm, above: PLACES.treatments, related: [PLACES.branches] },
  {
    ...PLACES.offers,
    key: "pages/offers",
    page: paths.offers,
    intro: "The rules on dental advertising limit discounts. Check each one before you publish it.",
  },
  {
    ...PLACES.photos,
    key: "gallery",
    page: paths.gallery,
    related: [place("pages/gallery", "The page's other words")],
    intro: "Get written permission from anyone who can be recognised. A photo's location is never published.",
  },
  { ...PLACES.reviews, key: "reviews", page: paths.home, intro: "Only real patients' words, with their permission." },
  { ...PLACES.look, key: "look", only: ["colours", "orangeMotifs"], page: paths.home },
  fixedPage("home", "Home page", PLACES.clinic, PLACES.dentists),
  fixedPage("about", "About page", PLACES.dentists),
  fixedPage("clinics", "Locations page", PLACES.branches),
  fixedPage("services", "Treatments page", PLACES.treatments),
  fixedPage("gallery", "Gallery page", PLACES.photos),
  fixedPage("blog", "Blog page", PLACES.articles),
  fixedPage("emergency", "Emergency page"),
  fixedPage("privacy", "Privacy policy"),
  fixedPage("terms", "Terms of service"),
];

/** The screen's file, with only the fields that it shows. */
export function shownField({ key, only }: Screen): FieldDescription {
  const field = describeFile(key);
  const elsewhere = SCREENS.flatMap((other) => (other.key === key && other.only) || []);
  const shown = Object.entries(field.fields ?? {}).filter(
    ([name]) => only?.includes(name) ?? !elsewhere.includes(name),
  );
  return field.fields ? { ...field, fields: Object.fromEntries(shown) } : field;
}

/** Without a slug, the screen that adds one. */
export function itemScreen(collection: Collection, slug: string, title: string): Screen {
  const { folder, href, pageOf } = collection;
  const related = folder === "services" ? [PLACES.fees] : [];
  const above = { title: collection.title, href };
  return {
    title,
    href: slug ? `${href}/${slug}` : `${href}-new`,
    key: `${folder}/${slug || UNNAMED}`,
    page: pageOf(slug),
    above,
    related,
  };
}

/** A title may hold a placeholder, such as the city's. */
export function withFacts(draft: ContentDraft, title: string): string {
  return title.replace(
    /\{clinic\.(\w+)\}/g,
    (whole, name) => leafOf(valueAt(draft.values("clinic"), [name])).en || whole,
  );
}

/** The screen for a file, or for one of its fields. */
export function screenFor(draft: ContentDraft, key: string, [name]: Path = []): Screen | null {
  const own = SCREENS.filter((screen) => screen.key === key);
  const fixed = own.find(({ only }) => only?.includes(String(name))) ?? own[0];
  const [folder, slug = ""] = key.split("/");
  const collection = COLLECTIONS.find((one) => one.folder === folder);
  if (fixed || !collection || !schemaOf(key) || !draft.has(key)) return fixed ?? null;
  return itemScreen(collection, slug, withFacts(draft, titleOf(describeFile(key), draft.values(key))) || slug);
}

export function addressOn(site: Site, { page }: Screen): string {
  return site.moved.get(page) ?? page;
}

const FOR_PAGES: Record<string, Place> = {
  [paths.contact]: PLACES.clinic,
  [paths.clinics]: PLACES.branches,
  [paths.gallery]: PLACES.photos,
  [paths.blog]: PLACES.articles,
  [paths.services]: PLACES.treatments,
  [paths.fees]: PLACES.fees,
};

/** The address of the screen that edits a public page, whose path has no language. */
export function editorOf(draft: ContentDraft, site: Site, address: string): string {
  const path = address.replace(/\/page\/\d+$/, "");
  const own = [...site.moved].find(([, to]) => to === path)?.[0] ?? path;
  const items = COLLECTIONS.flatMap((collection) => {
    const slug = own.replace(/.*\//, "");
    return collection.pageOf(slug) === own && draft.has(`${collection.folder}/${slug}`)
      ? [itemScreen(collection, slug, "")]
      : [];
  });
  const found =
    FOR_PAGES[path] ??
    SCREENS.find(({ key, page }) => page === path && key.startsWith("pages/")) ??
    (path.startsWith(dentistPath("")) ? PLACES.dentists : path in FORM_AT ? PLACES.forms : items[0]);
  return found?.href ?? deskPaths.site;
}
