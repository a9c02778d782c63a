import type { ReactNode } from "react";
import { Sprig } from "~/ui/orange-motifs";

interface PageHeadProps {
  heading: string;
  intro?: string;
  children?: ReactNode;
}

/** The plaster band that opens a page which has no picture of its own. */
export function PageHead({ heading, intro, children }: PageHeadProps): ReactNode {
  return (
    <div className="relative overflow-hidden bg-plaster">
      <Sprig className="top-0 w-22 sm:w-44 lg:w-64" />
      <div className="wrap relative pt-4 pb-8 sm:pr-40 lg:min-h-64 lg:pt-10 lg:pr-60 lg:pb-14">
        <h1 className="max-sm:min-h-12 max-sm:content-end max-sm:text-balance max-sm:pr-17 max-sm:text-h2 xl:text-[3.75rem]">
          {heading}
        </h1>
        {intro && <p className="mt-3 max-w-measure text-lead text-soft">{intro}</p>}
        {children}
      </div>
    </div>
  );
}

interface SectionHeadProps {
  heading: string;
  text?: string;
  /** A button or link, at the far end of the heading's line. */
  children?: ReactNode;
}

export function SectionHead({ heading, text, children }: SectionHeadProps): ReactNode {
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
