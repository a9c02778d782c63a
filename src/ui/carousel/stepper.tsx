import { ArrowLeft02Icon, ArrowRight02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";

export type Step = -1 | 1;

export const STEP_OF_KEY: Record<string, Step> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  /** Counted from 0. */
  index: number;
  count: number;
  /** Whether the first follows the last. */
  loops: boolean;
  onStep(step: Step): void;
}

/** Previous and Next, around the place reached. An arrow at its end is not "disabled", which would drop the focus. */
export function Stepper({ index, count, loops, onStep }: Props): ReactNode {
  const { pictures } = useLayout().words;
  if (count < 2) return null;
  const arrow = (step: Step, atEnd: boolean): ReactNode => (
    <button
      type="button"
      aria-label={step < 0 ? pictures.previous : pictures.next}
      aria-disabled={atEnd && !loops}
      onClick={() => onStep(step)}
      className="round-button"
    >
      <Icon of={step < 0 ? ArrowLeft02Icon : ArrowRight02Icon} />
    </button>
  );
  return (
    <div className="ml-auto flex flex-none items-center gap-2">
      {arrow(-1, index === 0)}
      <span role="status" className="min-w-12 text-center text-small">
        {pictures.position(index + 1, count)}
      </span>
      {arrow(1, index === count - 1)}
    </div>
  );
}
