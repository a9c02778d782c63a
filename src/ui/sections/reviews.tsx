import type { ReactNode } from "react";
import type { Review } from "~/content/site";
import { Image } from "~/ui/image";
import { useLangOf, useLayout } from "~/ui/layout";

const STARS: number[] = [1, 2, 3, 4, 5];

function Stars({ rating }: { rating: number }): ReactNode {
  const { parts } = useLayout().words;
  return (
    <span role="img" aria-label={parts.stars(rating)} className="flex gap-1 text-h4 [--star:var(--color-floor)]">
      {STARS.map((star) => (
        <span key={star} className={star > rating ? "star opacity-20" : "star"} />
      ))}
    </span>
  );
}

export function Quote({ review }: { review: Review }): ReactNode {
  const { parts } = useLayout().words;
  const lang = useLangOf(review);
  return (
    <figure className="flex h-full flex-col gap-4 border-ink/15 border-t pt-5">
      <div className="flex items-center gap-3 empty:hidden">
        {review.rating && <Stars rating={review.rating} />}
        {review.sample && <span className="tag">{parts.sample}</span>}
      </div>
      <blockquote lang={lang} className="heading grow text-h4 leading-normal">
        {review.text}
      </blockquote>
      <figcaption lang={lang} className="flex items-center gap-3 text-label">
        {review.picture && <Image picture={review.picture} alt="" sizes="3rem" className="size-12 rounded-full" />}
        <span>
          <span className="block font-semibold">{review.name}</span>
          <span className="text-soft">{review.role}</span>
        </span>
      </figcaption>
    </figure>
  );
}

/** A whole section, or nothing when there are no reviews. */
export function Reviews({ reviews }: { reviews: Review[] }): ReactNode {
  const { parts } = useLayout().words;
  if (reviews.length === 0) return null;
  return (
    <section className="wrap my-section">
      <h2>{parts.reviews}</h2>
      <div className="mt-8 grid grid-cols-1 gap-10 md:auto-cols-fr md:grid-flow-col md:grid-cols-none">
        {reviews.map((review) => (
          <Quote key={review.id} review={review} />
        ))}
      </div>
    </section>
  );
}
