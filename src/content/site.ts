// The shape of a loaded content folder. Types only, so that pages can name them.
import type { InferOutput } from "valibot";
import type { Clinic, Picture, TreatmentLists } from "~/domain/clinic";
import type { DiaryRules } from "~/domain/diary";
import type { Language } from "~/domain/language";
import type { Look } from "~/domain/look";
import type { PhoneFrame } from "./pictures/phone-copy";
import type { Problem } from "./problem";
import type { Claim, WaitingClaim } from "./sample/claims";
import type { articleFile } from "./schemas/article";
import type { ClinicFile } from "./schemas/clinic";
import type { launchFile } from "./schemas/launch";
import type { ownPageFile, PAGE_SCHEMAS } from "./schemas/pages";
import type { galleryItem, review, teamMember } from "./schemas/people";
import type { serviceFile, servicePage } from "./schemas/service";

interface Worded {
  /** The language of its words: English until they are translated. */
  language: Language;
}

export type Entry<Fields> = Fields & Worded & { id: string; slug: string };
export type TeamMember = Entry<InferOutput<typeof teamMember>>;
export type Review = Entry<InferOutput<typeof review>>;
export type GalleryItem = Entry<InferOutput<typeof galleryItem>>;
/** `since` is the opening year, unless it is still the sample's. */
export type Claims = ClinicFile["claims"] & { since: number | null };
export type ServicePage = InferOutput<typeof servicePage>;
export type Pages = { [Name in keyof typeof PAGE_SCHEMAS]: InferOutput<(typeof PAGE_SCHEMAS)[Name]> };

/** Its `page` is null when the file has none, or none in this language. */
export interface Service extends Omit<InferOutput<typeof serviceFile>, "preselect">, Worded {
  slug: string;
  /** The option to choose on each form, or "" for none. */
  preselect: { exact: string; quick: string };
}

export interface Article extends Omit<InferOutput<typeof articleFile>, "body" | "draft" | "author">, Worded {
  slug: string;
  author: string;
  html: string;
  /** What a reader sees of the body, for searching. */
  text: string;
  readMinutes: number;
}

export interface Fees {
  /** Prices are in words, such as "₹2,500 to ₹7,000". */
  consultation: string | null;
  treatments: { name: string; price: string; note: string | null; services: string[] }[];
  waysToPay: string[];
}

export interface GettingHere extends Record<"phone" | "landmark" | "parking" | "access", string | null> {
  doorPicture: Picture | null;
}

export type OwnPage = InferOutput<typeof ownPageFile> & Worded & { path: string };

/** The content in one language. */
export interface LocalisedContent {
  language: Language;
  clinic: Clinic;
  treatments: TreatmentLists;
  /** The same in every language, with the dentists' English names. No page may carry it. */
  diary: DiaryRules;
  services: Service[];
  /** Newest first, without drafts. Some may be dated in the future: see `publishedBy`. */
  articles: Article[];
  team: TeamMember[];
  /** Empty when testimonials are off. Samples go once the identity is real. */
  reviews: Review[];
  gallery: GalleryItem[];
  claims: Claims;
  fees: Fees | null;
  /** By each branch's id. */
  gettingHere: Record<string, GettingHere>;
  ownPages: OwnPage[];
  /** Short "why choose us" lines. */
  reasons: string[];
  /** Those that exist in this language. English has them all, unless a file has a mistake. */
  pages: Partial<Pages>;
}

export interface SiteFile {
  type: string;
  /** Made on first use if need be, and cached. */
  read(): Promise<Buffer>;
}

export interface Site {
  /** English, and each other language that is switched on. */
  byLanguage: { en: LocalisedContent } & Partial<Record<Language, LocalisedContent>>;
  switches: { testimonials: boolean; ratings: boolean; offers: boolean };
  look: Look;
  logo: Picture;
  /** By URL path: the pictures in use, whose names under /pictures/ change with their content. */
  files: Map<string, SiteFile>;
  /** By URL path: /favicon.svg, /favicon.ico and /apple-touch-icon.png. */
  icons: Map<string, SiteFile>;
  /** The logo at 512 px, for the installed desk. */
  appIcon: SiteFile;
  /** By URL path: a 1200 by 630 JPEG of each picture in use, also under /pictures/. */
  previews: Map<string, SiteFile>;
  /** The picture's key in `previews`. */
  previewPath(picture: Picture): string;
  /** A drawing as a data: URI that needs no escaping in HTML or JSON. Null for a photo or a large drawing. */
  dataUri(picture: Picture): string | null;
  /** The photo at this address as a small AVIF, cropped to the frame. Null until the photo is converted. */
  phoneCopy(src: string, frame: PhoneFrame): Promise<Buffer | null>;
  /** The owner's ticks in launch.yaml, or null without that file. */
  confirmed: InferOutput<typeof launchFile> | null;
  /** The sample's claims that are off the site. */
  withheldClaims: Claim[];
  /** Those of them that the files still make, and that the owner has not decided on. */
  waitingClaims: WaitingClaim[];
  /** From a file's own address to the one that it has in the clinic's city. */
  moved: Map<string, string>;
  /** Lines to add to the record of what each translation was made from. */
  newSources: string[];
  /** Things to put right that do not stop the site, such as words that a translation lacks. */
  notices: Problem[];
}
