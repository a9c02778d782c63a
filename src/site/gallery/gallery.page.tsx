import { Calendar03Icon, Facebook01Icon, InstagramIcon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { GalleryItem, Review } from "~/content/site";
import type { Picture } from "~/domain/clinic";
import { paths } from "~/domain/paths";
import { Carousel } from "~/ui/carousel/carousel";
import { Icon, type IconShape } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { Link, ListingLink, OutsideLink } from "~/ui/link";
import type { Passage } from "~/ui/sections/closing-band";
import { ClosingBand } from "~/ui/sections/closing-band";
import { PageHead, SectionHead } from "~/ui/sections/headings";
import { Quote } from "~/ui/sections/reviews";
import { Albums } from "./albums";

interface Props {
  heading: string;
  intro: string;
  items: GalleryItem[];
  /** The first item's picture, for painting with the page. */
  lead: Picture | null;
  /** The address of each page of pictures. */
  pages: string[];
  reviews: Review[];
  closing: Passage;
  /** Whether the closing band asks patients for their own words and pictures. */
  invites: boolean;
}

function Follow({ href, name, icon }: { href: string | null; name: string; icon: IconShape }): ReactNode {
  const { gallery } = useLayout().words;
  return (
    href && (
      <OutsideLink href={href} className="button">
        <Icon of={icon} />
        {gallery.followOn(name)}
      </OutsideLink>
    )
  );
}

export default function GalleryPage({
  heading,
  intro,
  items,
  lead,
  pages,
  reviews,
  closing,
  invites,
}: Props): ReactNode {
  const { clinic, words } = useLayout();
  const { gallery, parts, actions } = words;
  const hasDrawings = items.some(({ picture }) => picture.kind === "drawing");
  return (
    <>
      <PageHead heading={heading} intro={hasDrawings ? `${intro} ${gallery.drawingsNote}` : intro} />
      <Albums items={items} lead={lead} />
      {pages.length > 1 && (
        <nav aria-label={gallery.pages} className="wrap my-10 flex flex-wrap gap-2">
          {pages.map((path, index) => (
            <Link
              key={path}
              to={path}
              aria-label={gallery.page(index + 1)}
              className="round-button font-semibold aria-[current]:bg-leaf aria-[current]:text-paper"
            >
              {index + 1}
            </Link>
          ))}
        </nav>
      )}
      <div className="wrap buttons my-12 empty:hidden">
        <Follow href={clinic.social.instagram} name="Instagram" icon={InstagramIcon} />
        <Follow href={clinic.social.facebook} name="Facebook" icon={Facebook01Icon} />
      </div>
      {reviews.length > 0 && (
        <div className="bg-mint pt-section pb-10">
          <div className="wrap">
            <SectionHead heading={parts.reviews} />
            <Carousel label={parts.reviews} loop widths="md:*:basis-1/2 lg:*:basis-1/3">
              {reviews.map((review) => (
                <div key={review.id}>
                  <Quote review={review} />
                </div>
              ))}
            </Carousel>
          </div>
        </div>
      )}
      <ClosingBand {...closing}>
        <ListingLink className="button button-ink">
          <Icon of={Calendar03Icon} />
          {gallery.book}
        </ListingLink>
        <Link to={paths.contact} className="button">
          {invites ? gallery.submit : actions.contactUs}
        </Link>
      </ClosingBand>
    </>
  );
}
