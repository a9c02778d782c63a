import type { ReactNode } from "react";
import { type Point, Points } from "~/ui/points";
import { type Pictured, RoomPicture } from "~/ui/room-picture";

/** A whole section: a picture of a room beside a heading and its points. */
export function IllustratedPoints({
  heading,
  points,
  ...picture
}: Pictured & { heading: string; points: Point[] }): ReactNode {
  if (points.length === 0) return null;
  return (
    <section className="wrap split my-section items-center md:max-lg:grid-cols-2 md:max-lg:gap-8">
      <div className="md:order-last">
        <h2 className="mb-7 max-w-md">{heading}</h2>
        <Points points={points} />
      </div>
      <RoomPicture {...picture} />
    </section>
  );
}
