import type { ReactNode } from "react";
import type { Claims, Pages } from "~/content/site";
import { grouped } from "~/domain/numbers";
import { CallLink } from "~/ui/contact-links";
import { useLayout } from "~/ui/layout";
import { BookLink } from "~/ui/link";
import { type Opening, PictureHead } from "~/ui/sections/picture-head";

interface Props extends Opening, Pick<Pages["offers"], "chips" | "banner"> {
  rating: Claims["rating"];
}

export function OffersOpening({ chips, banner, rating, ...opening }: Props): ReactNode {
  const { actions, hero } = useLayout().words;
  const floor = banner && (
    <div className="wrap split items-center py-8 max-lg:gap-2">
      <p className="heading text-h3">{banner.heading}</p>
      <p className="text-label">{banner.text}</p>
    </div>
  );
  return (
    <PictureHead {...opening} floor={floor}>
      {chips.length > 0 && (
        <ul className="mt-5 flex flex-wrap gap-2">
          {chips.map((chip) => (
            <li key={chip} className="tag bg-paper">
              {chip}
            </li>
          ))}
        </ul>
      )}
      <div className="buttons mt-6">
        <BookLink className="button button-book">{actions.bookAppointment}</BookLink>
        <CallLink className="button">{actions.callNow}</CallLink>
      </div>
      {rating && (
        <p className="mt-5 text-label text-soft [--star:var(--color-floor)]">
          <span className="heading mr-2 text-h4 text-ink">
            <span className="star mr-1.5" />
            {rating.stars.toFixed(1)}/5
          </span>{" "}
          {rating.reviews ? hero.fromReviews(grouped(rating.reviews)) : null}
        </p>
      )}
    </PictureHead>
  );
}
