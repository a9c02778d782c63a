import { ArrowRight02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { type ArticleSummary, blogPath, WHOLE_BLOG } from "~/domain/blog";
import { articlePath } from "~/domain/paths";
import { dateParts, type IsoDate } from "~/domain/time";
import { Icon } from "~/ui/icon";
import { Image } from "~/ui/image";
import { useLangOf, useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";

export function ArticleDate({ date }: { date: IsoDate }): ReactNode {
  const { words, calendar } = useLayout();
  const { day, month, year } = dateParts(date);
  return <time dateTime={date}>{words.blog.date(day, calendar.months[month - 1] ?? "", year)}</time>;
}

export function CategoryBadge({ article }: { article: ArticleSummary }): ReactNode {
  return (
    <Link
      to={blogPath({ ...WHOLE_BLOG, category: article.category })}
      className="tag relative z-1 py-1 text-ink hover:bg-mint"
    >
      <span lang={useLangOf(article)}>{article.categoryName}</span>
    </Link>
  );
}

/** A list item. Its title's link covers all of it but the badge. */
export function ArticleCard({ article, lead }: { article: ArticleSummary; lead?: boolean }): ReactNode {
  const { blog } = useLayout().words;
  const lang = useLangOf(article);
  return (
    <li className="card">
      <Image
        picture={article.cover}
        alt=""
        lead={lead}
        phoneSize={[640, 400]}
        sizes="(min-width: 40rem) 45vw, 90vw"
        className="aspect-[8/5] w-full rounded-card"
      />
      <div className="mt-4 mb-3 flex flex-wrap items-center gap-x-3 gap-y-1 text-small text-soft">
        <CategoryBadge article={article} />
        <ArticleDate date={article.date} />
      </div>
      <h3>
        <Link to={articlePath(article.slug)} className="block">
          <span lang={lang} className="line-clamp-2">
            {article.title}
          </span>
        </Link>
      </h3>
      <p lang={lang} className="line-clamp-3">
        {article.excerpt}
      </p>
      <span aria-hidden="true" className="tap font-semibold text-label text-leaf">
        {blog.readMore}
        <Icon of={ArrowRight02Icon} />
      </span>
    </li>
  );
}
