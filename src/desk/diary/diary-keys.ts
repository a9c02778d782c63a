import type { KeyboardEvent } from "react";

const COLUMN = "[data-column]";

function linksIn(column: Element | null | undefined): HTMLElement[] {
  return [...(column?.querySelectorAll("a") ?? [])];
}

function nearestBeside(link: Element, side: "previousElementSibling" | "nextElementSibling"): HTMLElement | undefined {
  const distance = (other: Element): number =>
    Math.abs(other.getBoundingClientRect().top - link.getBoundingClientRect().top);
  let column = link.closest(COLUMN)?.[side];
  while (column && linksIn(column).length === 0) column = column[side];
  return linksIn(column).sort((a, b) => distance(a) - distance(b))[0];
}

/** The arrow keys go from one visit or gap to the next, as Tab alone would take hundreds of presses. */
export function moveFocusByArrow(event: KeyboardEvent): void {
  const link = event.target as HTMLElement;
  const links = linksIn(link.closest(COLUMN));
  if (!links.includes(link) || event.altKey || event.metaKey || event.ctrlKey) return;
  const moves: Record<string, () => HTMLElement | undefined> = {
    ArrowUp: () => links[links.indexOf(link) - 1],
    ArrowDown: () => links[links.indexOf(link) + 1],
    ArrowLeft: () => nearestBeside(link, "previousElementSibling"),
    ArrowRight: () => nearestBeside(link, "nextElementSibling"),
  };
  const next = moves[event.key]?.();
  if (!next) return;
  event.preventDefault();
  next.focus();
}
