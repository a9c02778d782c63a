import {
  type BlogFilter,
  blogPath,
  type IndexEntry,
  isNarrowed,
  pageCount,
  readFilter,
  searchArticles,
  WHOLE_BLOG,
} from "~/domain/blog";
import { inlined, type PageContext, type PublicPage, type View, view } from "~/server/page";
import type { CategoryOption } from "~/web/features/blog/search-form";
import BlogPage from "~/web/pages/blog";
import { blogIndex, blogIndexPath } from "./blog-index";

/** Each is named in the page's language as soon as one of its articles is. */
function categoriesIn(index: IndexEntry[], { content }: PageContext): CategoryOption[] {
  const options = new Map<string, CategoryOption>();
  for (const { category, categoryName, language } of index.map(({ summary }) => summary))
    if (options.get(category)?.language !== content.language)
      options.set(category, { category, name: categoryName, language });
  return [...options.values()].sort((a, b) => a.category.localeCompare(b.category));
}

export function blogPages(context: PageContext): PublicPage[] {
  if (!context.content.pages.blog) return [];
  const { title, description, heading, intro } = context.content.pages.blog;
  const index = blogIndex(context);
  const common = { heading, intro, categories: categoriesIn(index, context), indexPath: blogIndexPath(context) };

  const render = (filter: BlogFilter): View => {
    const found = searchArticles(index, filter);
    const articles = found.articles.map((article, place) =>
      place === 0 && article.cover ? { ...article, cover: inlined(context.site, article.cover) } : article,
    );
    const { page } = found.filter;
    const which = page > 1 ? ` (${context.locale.words.blog.pageOf(page, pageCount(found.total))})` : "";
    const head = { title: title + which, description: description + which };
    return view(BlogPage, { ...common, served: { ...found, articles } }, head);
  };

  return Array.from({ length: pageCount(index.length) }, (_, before): PublicPage => {
    const path = blogPath({ ...WHOLE_BLOG, page: before + 1 });
    return {
      path,
      perPageView: (query) => isNarrowed(readFilter(path, query)),
      view: ({ query }) => render(readFilter(path, query)),
    };
  });
}
