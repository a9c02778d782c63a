import type { ReactNode } from "react";
import { frameOf, Image } from "~/ui/image";
import { DrawingTag, type Pictured } from "~/ui/room-picture";

export interface Opening extends Pictured {
  heading: string;
  intro: string;
}

interface Props extends Opening {
  /** Stands on the floor, under everything else. */
  floor?: ReactNode;
  children: ReactNode;
}

/** The plaster band that opens a page with a room, seen through an arch. */
export function PictureHead({ heading, intro, picture, pictureAlt, floor, children }: Props): ReactNode {
  return (
    <div className="bg-plaster">
      <div className="wrap grid grid-cols-1 items-end gap-x-12 md:grid-cols-[6fr_5fr]">
        <div className="self-center pt-4 pb-8 md:py-12">
          <h1>{heading}</h1>
          <p className="mt-4 max-w-lg text-lead text-soft">{intro}</p>
          {children}
        </div>
        <div className={`${frameOf(picture)} relative bg-paper px-2.5 pt-3 [--ratio:9/8] md:mt-6`}>
          <Image
            picture={picture}
            alt={pictureAlt ?? ""}
            lead
            phoneSize={[630, 560]}
            sizes="(min-width: 48rem) 42vw, 90vw"
            className={`${frameOf(picture)} aspect-(--ratio) w-full`}
          />
          <DrawingTag picture={picture} />
        </div>
      </div>
      <div className="on-dark min-h-7 bg-floor">{floor}</div>
    </div>
  );
}
