// Searching and paging the articles. The server does it for each page view; on a static host the browser does.
import type { Picture } from "./clinic";
import type { Language } from "./language";
import { singleLine } from "./parse";
import { paths, withQuery } from "./paths";
import type { IsoDate } from "./time";

const ARTICLES_A_PAGE = 20;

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

export interface IndexEntry {
  summary: ArticleSummary;
  /** All that a search looks through, folded. */
  text: string;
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
}

export const WHOLE_BLOG: BlogFilter = { search: "", category: "", page: 1 };

/** Phone keyboards curl an apostrophe without being asked. */
function fold(text: string): string {
  return singleLine(text.normalize("NFKC")).toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

export function indexEntry(summary: ArticleSummary, body: string): IndexEntry {
  return { summary, text: [summary.title, summary.excerpt, summary.categoryName, body].map(fold).join("\n") };
}

export function isNarrowed({ search, category }: BlogFilter): boolean {
  return Boolean(search || category);
}

export function pageCount(total: number): number {
  return Math.max(1, Math.ceil(total / ARTICLES_A_PAGE));
}

/** A page past the end gives the last one. */
export function searchArticles(index: IndexEntry[], filter: BlogFilter): Listing {
  const sought = fold(filter.search);
  const found = index.filter(
    ({ summary, text }) => (!filter.category || summary.category === filter.category) && text.includes(sought),
  );
  const page = Math.min(filter.page, pageCount(found.length));
  const shown = found.slice((page - 1) * ARTICLES_A_PAGE, page * ARTICLES_A_PAGE);
  return { filter: { ...filter, page }, articles: shown.map(({ summary }) => summary), total: found.length };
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
  const page = isNarrowed(filter) ? given("page") : /\/page\/(\d+)$/.exec(path)?.[1];
  return { ...filter, page: Math.max(1, Number.parseInt(page ?? "", 10) || 1) };
}
