// Searching and paging the articles. The server does it for each page view; on a static host the browser does.
import { bestMatches, type IndexEntry } from "./blog-search";
import type { Picture } from "./clinic";
import type { Language } from "./language";
import { singleLine } from "./parse";
import { paths, withQuery } from "./paths";
import type { IsoDate } from "./time";

const ARTICLES_A_PAGE = 20;
const MOST_TREATMENTS = 3;

export interface ArticleSummary {
  slug: string;
  title: string;
  excerpt: string;
  date: IsoDate;
  /** In English whatever the language, so that a filter's address holds in all of them. */
  category: string;
  categoryName: string;
  cover: Picture | null;
  language: Language;
}

export interface TreatmentLink {
  to: string;
  name: string;
  language: Language;
}

export interface BlogIndex {
  /** Newest first. */
  articles: IndexEntry<ArticleSummary>[];
  treatments: IndexEntry<TreatmentLink>[];
}

export interface BlogFilter {
  search: string;
  category: string;
  page: number;
}

export interface Listing {
  filter: BlogFilter;
  /** Those on the filter's page. */
  articles: ArticleSummary[];
  total: number;
  /** Those that match the search, on its first page. */
  treatments: TreatmentLink[];
}

export const WHOLE_BLOG: BlogFilter = { search: "", category: "", page: 1 };

export function isNarrowed({ search, category }: BlogFilter): boolean {
  return Boolean(search || category);
}

export function pageCount(total: number): number {
  return Math.max(1, Math.ceil(total / ARTICLES_A_PAGE));
}

/** A question about price names a treatment, whether or not its page speaks of price. */
function treatmentsFor(index: BlogIndex, search: string): TreatmentLink[] {
  const subject = search.replace(/\b(cost|price|fee|charge)s?\b/gi, "").trim();
  return subject ? bestMatches(index.treatments, subject).slice(0, MOST_TREATMENTS) : [];
}

/** A page past the end gives the last one. */
export function searchBlog(index: BlogIndex, filter: BlogFilter): Listing {
  const { search, category } = filter;
  const inCategory = index.articles.filter(({ item }) => !category || item.category === category);
  const found = bestMatches(inCategory, search);
  const page = Math.min(filter.page, pageCount(found.length));
  return {
    filter: { ...filter, page },
    articles: found.slice((page - 1) * ARTICLES_A_PAGE, page * ARTICLES_A_PAGE),
    total: found.length,
    treatments: page === 1 ? treatmentsFor(index, search) : [],
  };
}

/** The whole list's pages have paths of their own, so that a static host can serve them. */
export function blogPath(filter: BlogFilter): string {
  const { search, category, page } = filter;
  if (isNarrowed(filter)) return withQuery(paths.blog, { search, category, page: page > 1 ? String(page) : null });
  return page > 1 ? `${paths.blog}/page/${page}` : paths.blog;
}

export function readFilter(path: string, query: URLSearchParams): BlogFilter {
  const given = (name: string): string => singleLine(query.get(name) ?? "");
  const filter = { ...WHOLE_BLOG, search: given("search"), category: given("category") };
  const page = isNarrowed(filter) ? given("page") : /\/page\/(\d+)\/?$/.exec(path)?.[1];
  return { ...filter, page: Math.max(1, Number.parseInt(page ?? "", 10) || 1) };
}
