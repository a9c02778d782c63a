import { FirstAidKitIcon, Tick02Icon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import { paths } from "~/domain/paths";
import { CallLink } from "~/ui/contact-links";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { Link } from "~/ui/link";
import { OrangeSlice } from "~/ui/orange-motifs";
import { Lines } from "~/ui/points";
import type { TreatmentCopy } from "./treatment";

export function WhoFor({ heading, text, points }: TreatmentCopy["whoFor"]): ReactNode {
  return (
    <section className="wrap my-section grid grid-cols-1 items-center gap-x-24 gap-y-6 lg:grid-cols-2">
      <div>
        <h2>{heading}</h2>
        <p className="mt-4 max-w-measure text-lead text-soft">{text}</p>
      </div>
      <ul className="lines font-medium text-lead">
        {points.map((point) => (
          <li key={point} className="flex items-center gap-4">
            <Icon of={Tick02Icon} className="size-8 rounded-full bg-mint p-1.5" />
            {point}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Steps({ steps, duration }: Pick<TreatmentCopy, "steps" | "duration">): ReactNode {
  const { words, look } = useLayout();
  const { treatment } = words;
  // A plain mark shows the number itself.
  const hasSlices = look.orangeMotifs;
  return (
    <section className="bg-mint py-section">
      <div className="wrap">
        <h2>{treatment.steps}</h2>
        <ol className="mt-8 grid grid-cols-1 gap-8 sm:grid-cols-2 lg:mt-12 lg:grid-cols-4">
          {steps.map(({ title, text }, before) => (
            <li
              key={title}
              className="relative flex items-start gap-4 before:absolute before:top-12 before:-right-3 before:left-29 before:border-leaf before:border-dotted lg:flex-col lg:gap-6 lg:not-last:before:border-t-4"
            >
              <OrangeSlice step={before + 1} of={steps.length} className="size-14 lg:size-24" />
              <div className="min-w-0">
                <h3>{hasSlices ? `${before + 1}. ${title}` : title}</h3>
                <p className="mt-1.5 text-soft">{text}</p>
              </div>
            </li>
          ))}
        </ol>
        <div className="mt-10 grid grid-cols-1 items-baseline gap-x-8 gap-y-2 border-ink/15 border-t pt-8 lg:mt-14 lg:grid-cols-4">
          <h3>{treatment.duration}</h3>
          <p className="max-w-3xl text-lead lg:col-span-3">{duration}</p>
        </div>
      </div>
    </section>
  );
}

export function RisksAndAftercare({ risks, aftercare }: Pick<TreatmentCopy, "risks" | "aftercare">): ReactNode {
  const { treatment } = useLayout().words;
  return (
    <div className="wrap my-section grid grid-cols-1 items-start gap-x-16 gap-y-10 lg:grid-cols-2">
      <section className="lg:pt-10">
        <h2 className="mb-5 text-h3">{treatment.risks}</h2>
        <Lines lines={risks} />
        <p className="mt-3 text-small text-soft">{treatment.generalAdvice}</p>
      </section>
      <section className="rounded-card bg-plaster p-6 lg:p-10">
        <h2 className="mb-5 text-h3">{treatment.aftercare}</h2>
        <Lines lines={aftercare} />
        <div className="flex flex-wrap gap-x-8">
          <CallLink />
          <Link to={paths.emergency} className="link tap">
            <Icon of={FirstAidKitIcon} />
            {treatment.urgentHelp}
          </Link>
        </div>
      </section>
    </div>
  );
}
