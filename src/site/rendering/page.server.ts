// What a route is made of. A route turns content into pages; a page turns an HTTP request into a view.
import type { ReactNode } from "react";
import type { ProviderSettings } from "~/config/delivery";
import type { LocalisedContent, Site } from "~/content/site";
import type { Picture } from "~/domain/clinic";
import type { StoredRequest } from "~/domain/stored-request";
import type { Instant, IsoDate } from "~/domain/time";
import type { Locale } from "~/i18n/wording";

/** Where the pages are going to be read. */
export interface DeployTarget {
  /** For canonical and social addresses. Null on an export without SITE_URL, which leaves them out. */
  origin: string | null;
  /** Set on an export, where the browser calls the providers itself. */
  browserProviders: ProviderSettings | null;
  /** The Google Analytics measurement ID, if there is one. */
  analyticsId: string | null;
}

/** The site in one language on one day. */
export interface PageContext extends DeployTarget {
  site: Site;
  content: LocalisedContent;
  locale: Locale;
  today: IsoDate;
}

export interface Head {
  /** The clinic's name is added to it. */
  title: string;
  description: string;
  /** For the preview in WhatsApp and the like. The home page's picture stands in. */
  picture?: Picture | null;
  isArticle?: boolean;
  /** schema.org nodes, without "@context". */
  structuredData?: object[];
}

export interface View {
  component: (props: never) => ReactNode;
  props: object;
  head: Head;
  /** What the language switch carries over, such as "?branch=itwari". */
  query?: string;
  /** The slug of the treatment that the page is about. */
  service?: string;
  /** Views with the same `name` differ only in these values, which need no escaping but for "&". */
  template?: { name: string; values: Record<string, string>; viewWith(values: Record<string, string>): View };
}

export interface Visitor {
  query: URLSearchParams;
  now: Instant;
  /** The page of ours that linked here. */
  referrer?: URL;
  /** What this browser sent in the last half hour, newest first. */
  sentRequests(): StoredRequest[];
  /** The visits of a request's companions. */
  partyOf(request: StoredRequest): StoredRequest[];
}

export interface PublicPage {
  /** Without its language. */
  path: string;
  view(visitor: Visitor): View;
  /** Whether this page view needs its own rendering. Otherwise it gets the cached one. */
  perPageView?(query: URLSearchParams): boolean;
  /** Kept out of search engines and sitemap.xml. */
  unlisted?: boolean;
  lastModified?: IsoDate;
}

export type Route = (context: PageContext) => PublicPage[];

export const ANONYMOUS: Visitor = { query: new URLSearchParams(), now: 0, sentRequests: () => [], partyOf: () => [] };

/** The component is the default export of a *.page.tsx file. Its props travel to the browser as JSON. */
export function view<Props extends object>(component: (props: Props) => ReactNode, props: Props, head: Head): View {
  return { component, props, head };
}

/** For the first screen: a drawing inside the HTML is painted with it, not a round trip later. */
export function inlined(site: Site, picture: Picture): Picture {
  return { ...picture, src: site.dataUri(picture) ?? picture.src };
}
