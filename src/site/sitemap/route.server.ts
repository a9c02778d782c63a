import { publishedBy } from "~/content/localised/articles";
import { paths } from "~/domain/paths";
import { type PageContext, type PublicPage, type View, view } from "~/site/rendering/page.server";
import SitemapPage from "./sitemap.page";

const MOST_POSTS = 10;

export function sitemapPage({ content, locale, today }: PageContext): PublicPage[] {
  const render = (): View => {
    const articles = publishedBy(content.articles, today);
    const posts = articles.slice(0, MOST_POSTS).map(({ slug, title, language }) => ({ slug, title, language }));
    const { shell, sitemap } = locale.words;
    const head = { title: shell.sitemap, description: sitemap.description(content.clinic.name) };
    return view(SitemapPage, { posts, morePosts: articles.length - posts.length }, head);
  };
  return [{ path: paths.sitemap, view: render }];
}
