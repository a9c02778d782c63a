import type { ReactNode } from "react";
import type { GalleryItem, Review } from "~/content/site";
import { paths } from "~/domain/paths";
import { Carousel } from "~/ui/carousel/carousel";
import { useLangOf, useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";
import { RoomPicture } from "~/ui/room-picture";
import { Quote } from "~/ui/sections/reviews";

function Room({ room }: { room: GalleryItem }): ReactNode {
  return (
    <div lang={useLangOf(room)}>
      <RoomPicture picture={room.picture} pictureAlt={room.alt} />
    </div>
  );
}

/** What patients say, beside a look at the rooms. Either takes the whole width without the other. */
export function ReviewsAndRooms({ reviews, rooms }: { reviews: Review[]; rooms: GalleryItem[] }): ReactNode {
  const { parts, pictures } = useLayout().words;
  if (reviews.length + rooms.length === 0) return null;
  const both = reviews.length > 0 && rooms.length > 0;
  const toGallery = (
    <Link to={paths.gallery} className="link tap text-label">
      {pictures.seeGallery}
    </Link>
  );
  return (
    <section className={`wrap my-section ${both ? "split" : "grid grid-cols-1 gap-8"}`}>
      <div className="grid content-start gap-8">
        <h2>{reviews.length > 0 ? parts.reviews : pictures.rooms}</h2>
        {reviews.map((review) => (
          <Quote key={review.id} review={review} />
        ))}
      </div>
      {rooms.length > 0 && (
        <Carousel
          label={pictures.rooms}
          widths={both ? "sm:*:basis-1/2 lg:*:basis-full" : "sm:*:basis-1/2 lg:*:basis-1/3"}
          aside={toGallery}
        >
          {rooms.map((room) => (
            <Room key={room.id} room={room} />
          ))}
        </Carousel>
      )}
    </section>
  );
}
