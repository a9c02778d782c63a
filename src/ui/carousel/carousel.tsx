import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { useLayout } from "~/ui/layout";
import type { EngineProps } from "./carousel-engine";

interface Props {
  label: string;
  loop?: boolean;
  /** How wide each slide is, such as "md:*:basis-1/2". On a phone the next one peeps in. */
  widths?: string;
  /** Shares the arrows' line. */
  aside?: ReactNode;
  /** The slides. */
  children: ReactNode;
}

/** A row that the browser scrolls and snaps by itself. Embla takes over, with arrows, as it nears the screen. */
export function Carousel({ label, loop = false, widths = "", aside, children }: Props): ReactNode {
  const { pictures } = useLayout().words;
  const [viewport, setViewport] = useState<HTMLElement | null>(null);
  const [Engine, setEngine] = useState<ComponentType<EngineProps> | null>(null);

  useEffect(() => {
    if (!viewport) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        import("./carousel-engine").then(({ CarouselEngine }) => setEngine(() => CarouselEngine), reportError);
      },
      { rootMargin: "400px" },
    );
    observer.observe(viewport);
    return () => observer.disconnect();
  }, [viewport]);

  return (
    <section aria-label={label} aria-roledescription={pictures.carousel}>
      <div
        ref={setViewport}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move it, with or without scripts
        tabIndex={0}
        className={Engine ? "overflow-hidden" : "snap-x snap-mandatory overflow-auto [scrollbar-width:none]"}
      >
        <div
          className={`-ml-8 flex *:min-w-0 *:shrink-0 *:basis-5/6 *:snap-start *:-scroll-ml-8 *:pl-8 ${Engine ? "touch-pan-y touch-pinch-zoom" : ""} ${widths}`}
        >
          {children}
        </div>
      </div>
      <div className="mt-4 flex min-h-12 items-center gap-2">
        {aside}
        {Engine && viewport && <Engine viewport={viewport} loop={loop} />}
      </div>
    </section>
  );
}
