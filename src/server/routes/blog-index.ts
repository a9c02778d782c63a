import { publishedBy } from "~/content/editions/articles";
import type { Article } from "~/content/site";
import { type ArticleSummary, type IndexEntry, indexEntry } from "~/domain/blog";
import type { Scene } from "~/server/page";

/** Gives the function that cuts one of the scene's articles down to its card. */
export function summariser({ site }: Scene): (article: Article) => ArticleSummary {
  const inEnglish = new Map(site.editions.en.articles.map(({ slug, category }) => [slug, category]));
  return ({ slug, title, excerpt, date, category, cover, language }) => ({
    ...{ slug, title, excerpt, date, cover, language },
    category: inEnglish.get(slug) ?? category,
    categoryName: category,
  });
}

export function blogIndex(scene: Scene): IndexEntry[] {
  const summarise = summariser(scene);
  return publishedBy(scene.edition.articles, scene.today).map((one) => indexEntry(summarise(one), one.text));
}

/** Where an export keeps the index for the browser to search. The server searches by itself and needs none. */
export function blogIndexPath({ browserProviders, edition }: Scene): string | null {
  return browserProviders && edition.pages.blog ? `/blog-index-${edition.language}.json` : null;
}
