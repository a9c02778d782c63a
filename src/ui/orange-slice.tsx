import type { ReactNode } from "react";

const SEGMENTS: number[] = [0, 1, 2, 3, 4, 5, 6, 7];

/** An orange slice that fills as the steps go by. */
export function OrangeSlice({ step, of, className }: { step: number; of: number; className: string }): ReactNode {
  const filled = Math.round((SEGMENTS.length * step) / of);
  return (
    <svg
      viewBox="-48 -48 96 96"
      aria-hidden="true"
      strokeLinejoin="round"
      strokeWidth="4"
      className={`flex-none ${className}`}
    >
      <circle r="45" fill="#fff" stroke="#f78c1e" strokeWidth="6" />
      {SEGMENTS.map((segment) => {
        const colour = segment < filled ? "#f78c1e" : "#fde8cf";
        return (
          <path
            key={segment}
            d="M0-9-10-33Q0-36.5 10-33z"
            transform={`rotate(${22.5 + segment * 45})`}
            fill={colour}
            stroke={colour}
          />
        );
      })}
    </svg>
  );
}
