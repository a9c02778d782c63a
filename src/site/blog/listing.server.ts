import { publishedBy } from "~/content/localised/articles";
import type { Article } from "~/content/site";
import {
  type ArticleSummary,
  type BlogFilter,
  type BlogIndex,
  blogPath,
  isNarrowed,
  pageCount,
  readFilter,
  searchBlog,
  WHOLE_BLOG,
} from "~/domain/blog";
import { indexEntry } from "~/domain/blog-search";
import { inlined, type PageContext, type PublicPage, type View, view } from "~/site/rendering/page.server";
import BlogPage from "./blog.page";
import type { CategoryOption } from "./search-form";
import { treatmentIndex } from "./treatment-index.server";

/** Each is named in the page's language as soon as one of its articles is. */
function categoriesIn(index: BlogIndex, { content }: PageContext): CategoryOption[] {
  const options = new Map<string, CategoryOption>();
  for (const { category, categoryName, language } of index.articles.map(({ item }) => item))
    if (options.get(category)?.language !== content.language)
      options.set(category, { category, name: categoryName, language });
  return [...options.values()].sort((a, b) => a.category.localeCompare(b.category));
}

export function blogPages(context: PageContext): PublicPage[] {
  if (!context.content.pages.blog) return [];
  const { title, description, heading, intro } = context.content.pages.blog;
  // Made on first use, as every save in the editor would otherwise wait for it.
  let index: BlogIndex | undefined;

  const render = (filter: BlogFilter): View => {
    index ??= blogIndex(context);
    const common = { heading, intro, categories: categoriesIn(index, context), indexPath: blogIndexPath(context) };
    const found = searchBlog(index, filter);
    const articles = found.articles.map((article, place) =>
      place === 0 && article.cover ? { ...article, cover: inlined(context.site, article.cover) } : article,
    );
    const { page } = found.filter;
    const which = page > 1 ? ` (${context.locale.words.blog.pageOf(page, pageCount(found.total))})` : "";
    const head = { title: title + which, description: description + which };
    return view(BlogPage, { ...common, served: { ...found, articles } }, head);
  };

  const { length } = publishedBy(context.content.articles, context.today);
  return Array.from({ length: pageCount(length) }, (_, before): PublicPage => {
    const path = blogPath({ ...WHOLE_BLOG, page: before + 1 });
    return {
      path,
      perPageView: (query) => isNarrowed(readFilter(path, query)),
      view: ({ query }) => render(readFilter(path, query)),
    };
  });
}

/** Gives the function that cuts an article down to its card. */
export function summariser({ site }: PageContext): (article: Article) => ArticleSummary {
  const inEnglish = new Map(site.byLanguage.en.articles.map(({ slug, category }) => [slug, category]));
  return ({ slug, title, excerpt, date, category, cover, language }) => ({
    ...{ slug, title, excerpt, date, cover, language },
    category: inEnglish.get(slug) ?? category,
    categoryName: category,
  });
}

export function blogIndex(context: PageContext): BlogIndex {
  const summarise = summariser(context);
  const articles = publishedBy(context.content.articles, context.today).map((one) =>
    indexEntry(summarise(one), [one.title, `${one.excerpt} ${one.category}`, one.text]),
  );
  return { articles, treatments: treatmentIndex(context) };
}

/** Where an export keeps the index for the browser to search. The server searches by itself and needs none. */
export function blogIndexPath({ browserProviders, content }: PageContext): string | null {
  return browserProviders && content.pages.blog ? `/blog-index-${content.language}.json` : null;
}
