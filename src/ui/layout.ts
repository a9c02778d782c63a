import { type Context, createContext, use } from "react";
import type { Clinic, ServiceCategory } from "~/domain/clinic";
import type { CalendarNames } from "~/domain/formats";
import type { Language } from "~/domain/language";
import type { Look } from "~/domain/look";
import type { Instant } from "~/domain/time";
import type { Locale } from "~/i18n/wording";

export interface MenuService {
  /** Its page, or the form if it has none. */
  to: string;
  name: string;
  language: Language;
  category: ServiceCategory;
}

export type LikelyPage = "form" | "treatment";
export type LikelyScripts = Record<LikelyPage, string[]>;

/** What every page is given besides its own props. It is written into the page as JSON. */
export interface LayoutData {
  language: Language;
  calendar: CalendarNames;
  clinic: Clinic;
  /** The address of the mark beside the clinic's name. */
  logo: string;
  look: Look;
  /** This page's address, without its language. */
  path: string;
  /** The preselections that a form was rendered with, such as "?branch=itwari". */
  query: string;
  /** The slug of the treatment that this page is about. Every link to a booking form carries it. */
  service?: string;
  menu: MenuService[];
  offers: boolean;
  /** The fees and the owner's own pages, where there are any. */
  morePages: { to: string; name: string; language: Language }[];
  /** The pages that exist in this language; null in English, which has them all. */
  translatedPaths: string[] | null;
  /** Where the language switch leads: this page, or else that language's home. */
  languageLinks: { language: Language; href: string }[];
  /** Null when analytics is off, and on every page that search engines are kept from. */
  analyticsId: string | null;
  renderedAt: Instant;
  /** A cached or exported page may be read long after it was rendered. */
  shared: boolean;
  /** The scripts of the pages that are fetched ahead. A page without them fetches nothing ahead. */
  likelyScripts?: LikelyScripts;
}

export type LocalisedLayout = LayoutData & Locale;

export const LayoutContext: Context<LocalisedLayout | null> = createContext<LocalisedLayout | null>(null);

export function useLayout(): LocalisedLayout {
  const localised = use(LayoutContext);
  if (!localised) throw new Error("A page was rendered outside <App>.");
  return localised;
}

/** The lang attribute for an item, which needs one only if it is not in the page's language. */
export function useLangOf({ language }: { language: Language }): Language | undefined {
  return useLayout().language === language ? undefined : language;
}
