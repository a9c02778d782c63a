import { createElement, memo, type ReactNode } from "react";

/** An icon from @hugeicons/core-free-icons. */
export type IconShape = readonly (readonly [string, Readonly<Record<string, string | number>>])[];

export const Icon = memo(function Icon({ of, className }: { of: IconShape; className?: string }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" className={className ? `icon ${className}` : "icon"}>
      {/* The stroke is set once, in CSS, and not repeated on every path. */}
      {of.map(([tag, { key, stroke, strokeWidth, strokeLinecap, strokeLinejoin, ...shape }]) =>
        createElement(tag, { key, ...shape }),
      )}
    </svg>
  );
});
