import type { ReactNode } from "react";
import type { Picture } from "~/domain/clinic";
import { Image } from "./image";
import { useLayout } from "./layout";

export interface Pictured {
  picture: Picture | null;
  pictureAlt: string | null;
}

interface Props extends Pictured {
  sizes?: string;
  /** Among the first things on the page. */
  lead?: boolean;
}

/** Keeps a drawing from being taken for the real clinic. Its parent must be positioned. */
export function DrawingTag({ picture }: { picture: Picture | null }): ReactNode {
  const { words } = useLayout();
  return (
    picture?.kind === "drawing" && (
      <span className="absolute right-[6%] bottom-[1.5%] rounded-full bg-floor px-1.5 font-normal text-[0.75rem] text-paper">
        {words.pictures.drawing}
      </span>
    )
  );
}

/** A picture of the clinic or its people, in a rounded frame that crops a photo of any shape. */
export function RoomPicture({ picture, pictureAlt, sizes, lead }: Props): ReactNode {
  return (
    <div className="relative">
      <Image
        picture={picture}
        alt={pictureAlt ?? ""}
        sizes={sizes}
        lead={lead}
        phoneSize={[630, 560]}
        className="aspect-[9/8] w-full rounded-card"
      />
      <DrawingTag picture={picture} />
    </div>
  );
}
