import type { ReactNode } from "react";

interface Props {
  heading: string;
  text?: string;
  /** A button or link, at the far end of the heading's line. */
  children?: ReactNode;
}

export function SectionHead({ heading, text, children }: Props): ReactNode {
  return (
    <div className="mb-8 flex flex-wrap items-end justify-between gap-x-10 gap-y-4 lg:mb-10">
      <div>
        <h2>{heading}</h2>
        {text && <p className="mt-3 max-w-measure text-lead text-soft">{text}</p>}
      </div>
      {children}
    </div>
  );
}
