import { type RefObject, useEffect, useRef } from "react";

/** Adds to a <details> menu the ways of closing that it lacks: Escape, a tap or focus outside, and following a link. */
export function useDismissal(): RefObject<HTMLDetailsElement | null> {
  const menu = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    const details = menu.current;
    if (!details) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };

    const closeIfLeft = ({ type, target }: Event): void => {
      if (!(target instanceof Element)) return;
      if (!details.contains(target) || (type === "click" && target.closest("a"))) details.open = false;
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== "Escape" || !details.open) return;
      details.open = false;
      details.querySelector("summary")?.focus();
    };

    document.addEventListener("click", closeIfLeft, options);
    document.addEventListener("focusin", closeIfLeft, options);
    document.addEventListener("keydown", closeOnEscape, options);
    return () => listening.abort();
  }, []);

  return menu;
}
