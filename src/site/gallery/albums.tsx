import { type MouseEvent, memo, type ReactNode } from "react";
import type { GalleryItem } from "~/content/site";
import type { Picture } from "~/domain/clinic";
import { useLangOf, useLayout } from "~/ui/layout";
import { RoomPicture } from "~/ui/room-picture";
import { useOpenedPicture } from "./use-opened-picture";
import { Viewer } from "./viewer";

/** Rows of three and four by turns, on twelve columns. */
const PATTERN = { length: 7, large: 3 };

interface TileProps {
  item: GalleryItem;
  index: number;
  /** How many its album has. */
  count: number;
  /** Stands in for the item's picture on the first screen. */
  lead: Picture | null;
  onOpen(id: string, link: HTMLElement): void;
}

/** Without scripts it opens the picture itself. */
const Tile = memo(function Tile({ item, index, count, lead, onOpen }: TileProps): ReactNode {
  const open = (event: MouseEvent<HTMLElement>): void => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onOpen(item.id, event.currentTarget);
  };
  const span = index % PATTERN.length < PATTERN.large ? "md:col-span-4" : "md:col-span-3";
  // On a phone the first of an odd number takes the whole row, which leaves no hole at the end.
  // CSS could count them, but would count wrongly while the page is still arriving.
  const isWide = index === 0 && count % 2 === 1;
  return (
    <li lang={useLangOf(item)} className={`${isWide ? "max-md:col-span-2" : ""} ${span}`}>
      <a
        href={item.picture.src}
        onClick={open}
        className="block cursor-zoom-in font-semibold text-label hover:underline"
      >
        <RoomPicture
          picture={lead ?? item.picture}
          pictureAlt={item.alt}
          lead={lead !== null}
          sizes={`(min-width: 48rem) 25rem, ${isWide ? 90 : 45}vw`}
        />
        {item.caption && <span className="mt-2 block">{item.caption}</span>}
      </a>
    </li>
  );
});

export function Albums({ items, lead }: { items: GalleryItem[]; lead: Picture | null }): ReactNode {
  const { gallery } = useLayout().words;
  const { id, open, close } = useOpenedPicture();
  const opened = items.find((item) => item.id === id);
  return (
    <>
      {[...new Set(items.map(({ category }) => category))].map((category) => (
        <section key={category} className="wrap my-10 lg:my-16">
          <h2 className="mb-6">{gallery[category]}</h2>
          <ul className="grid grid-cols-2 gap-x-4 gap-y-6 md:grid-cols-12 lg:gap-8">
            {items
              .filter((item) => item.category === category)
              .map((item, index, album) => (
                <Tile
                  key={item.id}
                  item={item}
                  index={index}
                  count={album.length}
                  lead={item === items[0] ? lead : null}
                  onOpen={open}
                />
              ))}
          </ul>
        </section>
      ))}
      {opened && <Viewer items={items} first={opened} onClose={close} />}
    </>
  );
}
