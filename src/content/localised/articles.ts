import type { InferOutput } from "valibot";
import type { articleFile } from "~/content/schemas/article";
import type { Article } from "~/content/site";
import type { Language } from "~/domain/language";
import { folded } from "~/domain/slug";
import type { IsoDate } from "~/domain/time";

const WORDS_A_MINUTE = 200;

export function publishedBy(articles: Article[], today: IsoDate): Article[] {
  return articles.filter(({ date }) => date <= today);
}

export function toArticle(
  slug: string,
  language: Language,
  file: InferOutput<typeof articleFile>,
  clinicName: string,
): Article {
  const { body, draft: _draft, author, ...details } = file;
  const readMinutes = Math.max(1, Math.round(body.text.split(" ").length / WORDS_A_MINUTE));
  return { ...details, ...body, slug, language, author: author ?? clinicName, readMinutes };
}

/** Newest first. "Root canal" and "root-Canal." are one category, spelt as its oldest article has it. */
export function arrangeArticles(articles: Article[]): Article[] {
  const sorted = articles.toSorted((a, b) => b.date.localeCompare(a.date) || a.slug.localeCompare(b.slug));
  const spellings = new Map(sorted.map(({ category }) => [folded(category), category]));
  return sorted.map((article) => ({
    ...article,
    category: spellings.get(folded(article.category)) ?? article.category,
  }));
}
