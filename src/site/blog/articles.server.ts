import { hash } from "node:crypto";
import { publishedBy } from "~/content/localised/articles";
import { relate } from "~/content/localised/related";
import type { Article } from "~/content/site";
import { pathIn } from "~/domain/language";
import { articlePath } from "~/domain/paths";
import { inlined, type PageContext, type PublicPage, type View, view } from "~/site/rendering/page.server";
import { breadcrumbs } from "~/site/rendering/structured-data.server";
import ArticlePage from "./article.page";
import { summariser } from "./listing.server";

const RELATED_ARTICLES = 3;
const INDIAN_MIDNIGHT = "T00:00:00+05:30";

/** An order that looks random, yet is the same on every server and export. */
function shuffled(articles: Article[]): Article[] {
  return articles
    .map((article) => ({ article, lot: hash("sha1", article.slug) }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))
    .map(({ article }) => article);
}

function blogPosting({ site, origin, content }: PageContext, article: Article, address: string | null): object {
  const clinic = { "@type": "Organization", name: content.clinic.name };
  return {
    "@type": "BlogPosting",
    headline: article.title,
    description: article.excerpt,
    inLanguage: article.language,
    datePublished: article.date + INDIAN_MIDNIGHT,
    dateModified: (article.updated ?? article.date) + INDIAN_MIDNIGHT,
    author: article.author === clinic.name ? clinic : { "@type": "Person", name: article.author },
    publisher: clinic,
    ...(address && { mainEntityOfPage: address }),
    ...(origin && article.cover && { image: origin + site.previewPath(article.cover) }),
  };
}

export function articlePages(context: PageContext): PublicPage[] {
  const { site, content, origin, today } = context;
  const summarise = summariser(context);

  const render = (article: Article, related: Article[]): View => {
    const { title, excerpt, cover, coverAlt, author, updated, readMinutes, html } = article;
    const address = origin && origin + pathIn(content.language, articlePath(article.slug));
    const details = { cover: cover && inlined(site, cover), coverAlt, author, updated, readMinutes, html };
    const props = { article: { ...summarise(article), ...details }, address, related: related.map(summarise) };
    const structuredData = [blogPosting(context, article, address), ...breadcrumbs(context, "blog", title)];
    return view(ArticlePage, props, { title, description: excerpt, picture: cover, isArticle: true, structuredData });
  };

  return [...relate(shuffled(publishedBy(content.articles, today)), RELATED_ARTICLES)]
    .filter(([{ language }]) => language === content.language)
    .map(([article, related]) => ({
      path: articlePath(article.slug),
      lastModified: article.updated ?? article.date,
      view: () => render(article, related),
    }));
}
