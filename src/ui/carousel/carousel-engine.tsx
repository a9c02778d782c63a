import useEmblaCarousel from "embla-carousel-react";
import { type ReactNode, useCallback, useEffect, useLayoutEffect, useState } from "react";
import { STEP_OF_KEY, type Step, Stepper } from "./stepper";

export interface EngineProps {
  viewport: HTMLElement;
  loop: boolean;
}

/** The slide that the visitor has already swiped to. */
function slideReached({ scrollLeft, firstElementChild: row }: HTMLElement): number {
  return Math.round(scrollLeft / (row?.firstElementChild?.clientWidth || 1));
}

export function CarouselEngine({ viewport, loop }: EngineProps): ReactNode {
  const [startIndex] = useState(() => slideReached(viewport));
  const [attach, embla] = useEmblaCarousel({ loop, startIndex, align: "start" });
  const [place, setPlace] = useState({ index: 0, count: 0, loops: false });

  const move = useCallback(
    (step: Step): void => {
      const jump = matchMedia("(prefers-reduced-motion: reduce)").matches;
      embla?.[step < 0 ? "scrollPrev" : "scrollNext"](jump);
    },
    [embla],
  );

  useLayoutEffect(() => {
    viewport.scrollLeft = 0;
    attach(viewport);
  }, [viewport, attach]);

  useEffect(() => {
    if (!embla) return;
    // Embla stops looping when there are too few slides to fill the gap.
    const read = (): void =>
      setPlace({
        index: embla.selectedScrollSnap(),
        count: embla.scrollSnapList().length,
        loops: embla.canScrollPrev() && embla.canScrollNext(),
      });
    const onKey = (event: KeyboardEvent): void => {
      const step = STEP_OF_KEY[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      move(step);
    };
    const carousel = viewport.parentElement;
    read();
    embla.on("select", read).on("reInit", read);
    carousel?.addEventListener("keydown", onKey);
    return () => {
      embla.off("select", read).off("reInit", read);
      carousel?.removeEventListener("keydown", onKey);
    };
  }, [embla, viewport, move]);

  return <Stepper {...place} onStep={move} />;
}
