import { Cancel01Icon } from "@hugeicons/core-free-icons";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import type { GalleryItem } from "~/content/site";
import { STEP_OF_KEY, type Step, Stepper } from "~/ui/carousel/stepper";
import { Icon } from "~/ui/icon";
import { Image } from "~/ui/image";
import { useLayout } from "~/ui/layout";

interface Props {
  items: GalleryItem[];
  first: GalleryItem;
  onClose(): void;
}

function showOnArrival(dialog: HTMLDialogElement | null): void {
  dialog?.showModal();
}

/** One picture at a time, uncropped, over the whole screen. */
export function Viewer({ items, first, onClose }: Props): ReactNode {
  const { words } = useLayout();
  const [index, setIndex] = useState(items.indexOf(first));
  const item = items[index] ?? first;
  const move = (step: Step): void => setIndex((index + step + items.length) % items.length);
  const onKey = ({ key }: KeyboardEvent): void => {
    const step = STEP_OF_KEY[key];
    if (step) move(step);
  };
  return (
    <dialog
      ref={showOnArrival}
      aria-label={words.gallery.viewer}
      onClose={onClose}
      onKeyDown={onKey}
      className="on-dark grid size-full max-h-none max-w-none grid-cols-1 grid-rows-[auto_minmax(0,1fr)_auto] gap-4 short:grid-rows-[minmax(0,1fr)_auto] short:gap-1 bg-ink p-4 short:py-1 lg:px-10 [html:has(&)]:overflow-hidden"
    >
      <form method="dialog" className="top-2 z-10 justify-self-end short:absolute short:right-4">
        <button type="submit" aria-label={words.actions.close} className="round-button">
          <Icon of={Cancel01Icon} />
        </button>
      </form>
      <div lang={item.language}>
        <Image
          key={item.id}
          picture={item.picture}
          alt={item.alt}
          lead
          sizes="100vw"
          className="size-full object-contain short:px-14"
        />
      </div>
      <div className="flex flex-wrap items-center gap-3">
        <p aria-live="polite" className="flex items-center gap-3">
          <span lang={item.language} className="heading text-h4">
            {item.caption}
          </span>
          {item.picture.kind === "drawing" && <span className="tag">{words.pictures.drawing}</span>}
        </p>
        <Stepper index={index} count={items.length} loops onStep={move} />
      </div>
    </dialog>
  );
}
