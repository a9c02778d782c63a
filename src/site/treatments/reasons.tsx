import type { ReactNode } from "react";
import type { Picture } from "~/domain/clinic";
import { Image } from "~/ui/image";
import { type Point, Points } from "~/ui/points";
import { DrawingTag } from "~/ui/room-picture";

interface Props {
  heading: string;
  picture: Picture | null;
  pictureAlt: string | null;
  points: Point[];
}

/** A picture beside a few points, which take the whole width when there is none. */
export function Reasons({ heading, picture, pictureAlt, points }: Props): ReactNode {
  return (
    <section
      className={`wrap my-section grid grid-cols-1 items-center gap-x-10 gap-y-4 lg:gap-x-24 ${picture ? "md:grid-cols-[5fr_8fr]" : ""}`}
    >
      <div className="md:max-lg:*:grid-cols-1">
        <h2 className="mb-7">{heading}</h2>
        <Points points={points} columns={2} />
      </div>
      {picture && (
        <div className="relative md:order-first">
          <Image
            picture={picture}
            alt={pictureAlt ?? ""}
            sizes="(min-width: 48rem) 28rem, 90vw"
            className="aspect-square w-full rounded-card"
          />
          {/* Treatments are drawn square. Any other drawing is of a room, and could pass for the clinic. */}
          {picture.width !== picture.height && <DrawingTag picture={picture} />}
        </div>
      )}
    </section>
  );
}
