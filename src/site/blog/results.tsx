import type { ReactNode } from "react";
import { blogPath, isNarrowed, type Listing, pageCount } from "~/domain/blog";
import { paths } from "~/domain/paths";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";
import { OrangeSlice } from "~/ui/orange-motifs";
import { ArticleCard } from "./article-card";
import { MatchingTreatments } from "./matching-treatments";
import type { LiveListing } from "./use-listing";

function Pager({ filter, total }: Listing): ReactNode {
  const { blog, pictures } = useLayout().words;
  // A search is ordered by how well each article matches, not by date.
  const [back, onward] = filter.search ? [pictures.previous, pictures.next] : [blog.newer, blog.older];
  const pages = pageCount(total);
  const turn = (page: number, rel: string, label: string): ReactNode => (
    <Link to={blogPath({ ...filter, page })} rel={rel} className="button">
      {label}
    </Link>
  );
  if (pages === 1) return null;
  return (
    <nav aria-label={blog.pages} className="mt-12 flex flex-wrap items-center justify-center gap-3 text-label">
      {filter.page > 1 && turn(filter.page - 1, "prev", back)}
      {blog.pageOf(filter.page, pages)}
      {filter.page < pages && turn(filter.page + 1, "next", onward)}
    </nav>
  );
}

export function Results({ listing, state }: Pick<LiveListing, "listing" | "state">): ReactNode {
  const { blog } = useLayout().words;
  const status = { ready: blog.found(listing.total), searching: blog.searching, failed: blog.searchFailed };
  return (
    <section className="wrap mt-4 mb-section lg:mt-8">
      <MatchingTreatments treatments={listing.treatments} />
      <div className="mb-4 flex min-h-11 flex-wrap items-center justify-between gap-x-4">
        <h2 aria-live="polite" className={state === "failed" ? "text-error text-h4" : "text-h4"}>
          {status[state]}
        </h2>
        {isNarrowed(listing.filter) && (
          <Link to={paths.blog} aria-current={false} className="link tap text-label">
            {blog.showAll}
          </Link>
        )}
      </div>
      {listing.total === 0 ? (
        <div className="flex items-center gap-6 rounded-card bg-mint p-6 max-sm:flex-col max-sm:items-start lg:p-12">
          <OrangeSlice step={0} of={1} className="size-20" />
          <div>
            <h3 className="text-h3">{blog.noneFound}</h3>
            <p className="mt-2 text-soft">{blog.tryAdjusting}</p>
          </div>
        </div>
      ) : (
        <ul className="grid grid-cols-1 gap-8 sm:grid-cols-2 lg:grid-cols-6 lg:gap-y-12 lg:*:col-span-2 lg:*:nth-[-n+2]:col-span-3">
          {listing.articles.map((article, place) => (
            <ArticleCard key={article.slug} article={article} lead={place === 0} />
          ))}
        </ul>
      )}
      <Pager {...listing} />
    </section>
  );
}
