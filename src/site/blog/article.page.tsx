import { ArrowLeft02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Article } from "~/content/site";
import type { ArticleSummary } from "~/domain/blog";
import { paths } from "~/domain/paths";
import { Icon } from "~/ui/icon";
import { Image } from "~/ui/image";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";
import { Toaster } from "~/ui/toast/toaster";
import { ArticleCard, ArticleDate, CategoryBadge } from "./article-card";
import { Invitation } from "./invitation";
import { Share } from "./share";

type Shown = ArticleSummary & Pick<Article, "coverAlt" | "author" | "updated" | "readMinutes" | "html">;

interface Props {
  article: Shown;
  /** The whole address, for sharing. */
  address: string | null;
  related: ArticleSummary[];
}

function Opening({ article }: { article: Shown }): ReactNode {
  const { words } = useLayout();
  return (
    <header className="border-floor border-b-[1.75rem] bg-plaster">
      <div className="wrap grid grid-cols-1 items-end gap-x-16 lg:grid-cols-2">
        <div className="self-center pb-8 lg:pt-4 lg:pb-12">
          <Link to={paths.blog} className="link tap mb-2 flex w-fit text-label">
            <Icon of={ArrowLeft02Icon} />
            {words.article.back}
          </Link>
          <CategoryBadge article={article} />
          <h1 className="mt-4 text-h2">{article.title}</h1>
          <p className="mt-4 max-w-measure text-lead text-soft">{article.excerpt}</p>
          <p className="mt-4 flex flex-wrap gap-x-5 text-label">
            <span className="font-semibold">{article.author}</span>
            <ArticleDate date={article.date} />
            <span>{words.article.readTime(article.readMinutes)}</span>
          </p>
        </div>
        <Image
          picture={article.cover}
          alt={article.coverAlt ?? ""}
          lead
          phoneSize={[640, 400]}
          className="aspect-[8/5] w-full rounded-t-card"
        />
      </div>
    </header>
  );
}

function Credits({ article }: { article: Shown }): ReactNode {
  const { words } = useLayout();
  const credits: [string, ReactNode][] = [
    [words.article.writtenBy, article.author],
    [words.article.publishedOn, <ArticleDate key="date" date={article.date} />],
    [words.article.updatedOn, article.updated && <ArticleDate key="date" date={article.updated} />],
  ];
  return (
    <footer className="mt-10 border-line border-t pt-6">
      <dl className="flex flex-wrap gap-x-10 gap-y-3">
        {credits.map(
          ([label, value]) =>
            value && (
              <div key={label}>
                <dt className="text-small text-soft">{label}</dt>
                <dd className="heading mt-1 text-h4">{value}</dd>
              </div>
            ),
        )}
      </dl>
      <p className="mt-4 text-small text-soft">{words.treatment.generalAdvice}</p>
    </footer>
  );
}

export default function ArticlePage({ article, address, related }: Props): ReactNode {
  const { words } = useLayout();
  return (
    <>
      <article>
        <Opening article={article} />
        <div className="wrap mt-10 mb-section grid grid-cols-1 items-start justify-between gap-10 lg:mt-16 lg:grid-cols-[minmax(0,45rem)_20rem]">
          <div>
            <div className="prose" dangerouslySetInnerHTML={{ __html: article.html }} />
            <Credits article={article} />
          </div>
          <div className="lg:sticky lg:top-28">
            <Share title={article.title} address={address} />
          </div>
        </div>
      </article>
      {related.length > 0 && (
        <section className="wrap my-section">
          <h2>{words.article.related}</h2>
          <ul className="mt-8 grid grid-cols-1 gap-8 md:grid-cols-3">
            {related.map((other) => (
              <ArticleCard key={other.slug} article={other} />
            ))}
          </ul>
        </section>
      )}
      <Invitation />
      <Toaster />
    </>
  );
}
