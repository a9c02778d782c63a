import { publishedBy } from "~/content/editions/articles";
import type { Article } from "~/content/site";
import { type ArticleSummary, type IndexEntry, indexEntry } from "~/domain/blog";
import type { PageContext } from "~/server/page";

/** Gives the function that cuts one of the scene's articles down to its card. */
export function summariser({ site }: PageContext): (article: Article) => ArticleSummary {
  const inEnglish = new Map(site.byLanguage.en.articles.map(({ slug, category }) => [slug, category]));
  return ({ slug, title, excerpt, date, category, cover, language }) => ({
    ...{ slug, title, excerpt, date, cover, language },
    category: inEnglish.get(slug) ?? category,
    categoryName: category,
  });
}

export function blogIndex(context: PageContext): IndexEntry[] {
  const summarise = summariser(context);
  return publishedBy(context.content.articles, context.today).map((one) => indexEntry(summarise(one), one.text));
}

/** Where an export keeps the index for the browser to search. The server searches by itself and needs none. */
export function blogIndexPath({ browserProviders, content }: PageContext): string | null {
  return browserProviders && content.pages.blog ? `/blog-index-${content.language}.json` : null;
}
