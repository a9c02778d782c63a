import type { ReactNode } from "react";
import { useLayout } from "./layout";

const SEGMENTS: number[] = [0, 1, 2, 3, 4, 5, 6, 7];

/** A branch of oranges in the top right corner of a band. */
export function Sprig({ className }: { className: string }): ReactNode {
  return useLayout().look.orangeMotifs && <div className={`sprig absolute right-0 ${className}`} />;
}

interface Props {
  step: number;
  of: number;
  /** Whether the mark that stands in for the slice shows the step's number, or a dot. */
  numbered?: boolean;
  className: string;
}

function PlainMark({ step, of, numbered = of > 1, className }: Props): ReactNode {
  return (
    <svg viewBox="-48 -48 96 96" aria-hidden="true" fill="var(--color-leaf)" className={`flex-none ${className}`}>
      <circle r="45" fill="#fff" stroke="var(--color-leaf-mid)" strokeWidth="5" />
      {numbered ? (
        <text y="18" fontSize="52" textAnchor="middle" className="heading">
          {step}
        </text>
      ) : (
        <circle r="18" />
      )}
    </svg>
  );
}

/** An orange slice that fills as the steps go by, or a plain mark of the same size if the motifs are off. */
export function OrangeSlice(props: Props): ReactNode {
  const { step, of, className } = props;
  if (!useLayout().look.orangeMotifs) return <PlainMark {...props} />;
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
