import { type RefObject, useEffect } from "react";

/**
 * A phone's keyboard covers the page without resizing it, and what sticks to the page's top can then slide out of
 * sight. This tells the element's styles where the visible part starts and how tall it is.
 */
export function useVisibleArea(element: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const update = (): void => {
      element.current?.style.setProperty("--visible-top", `${viewport.offsetTop}px`);
      element.current?.style.setProperty("--visible-height", `${viewport.height}px`);
    };
    const listening = new AbortController();
    for (const event of ["resize", "scroll"]) viewport.addEventListener(event, update, { signal: listening.signal });
    update();
    return () => listening.abort();
  }, [element]);
}
