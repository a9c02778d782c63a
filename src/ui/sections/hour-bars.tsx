import type { ReactNode } from "react";
import type { Branch } from "~/domain/clinic";
import type { Span } from "~/domain/hours";
import { mapLinks } from "~/domain/paths";
import { MapLink } from "~/ui/contact-links";
import { OpenNow } from "~/ui/hours";
import { useLayout } from "~/ui/layout";
import type { Passage } from "./closing-band";
import { type DayScale, dayScale } from "./day-scale";

/** The share of the scale, in per cent, from which a bar can hold its own times on a wide screen. */
const ROOMY_BAR = 24;

function shareOf({ from, to }: Span, scale: DayScale): number {
  return Math.round((1000 * (to - from)) / (scale.to - scale.from)) / 10;
}

function leftOf(minutes: number, scale: DayScale): string {
  return `${shareOf({ from: scale.from, to: minutes }, scale)}%`;
}

function Ticks({ scale }: { scale: DayScale }): ReactNode {
  const { format } = useLayout();
  const onPhones = [scale.from, (scale.from + scale.to) / 2, scale.to];
  return (
    <div aria-hidden="true" className="relative mt-10 h-8 whitespace-nowrap text-small text-soft lg:ml-96">
      {scale.ticks.map((tick) => (
        <span
          key={tick}
          style={{ left: leftOf(tick, scale) }}
          className={`absolute not-first:not-last:-translate-x-1/2 last:-translate-x-full ${onPhones.includes(tick) ? "" : "max-md:hidden"}`}
        >
          {format.time(tick)}
        </span>
      ))}
    </div>
  );
}

function Bar({
  days,
  times,
  spans,
  scale,
}: {
  days: string;
  times: string;
  spans: Span[];
  scale: DayScale;
}): ReactNode {
  const { format } = useLayout();
  const isOpen = spans.length > 0;
  const roomy = isOpen && spans.every((span) => shareOf(span, scale) >= ROOMY_BAR);
  return (
    <div className="lg:grid lg:grid-cols-[7rem_1fr] lg:items-center">
      <p className="mb-2 text-label lg:contents">
        <span className="font-semibold lg:pr-3">{days}</span>{" "}
        <span className={roomy ? "lg:sr-only" : isOpen ? "lg:order-last lg:col-start-2 lg:mt-1" : "text-soft"}>
          {times}
        </span>
      </p>
      {isOpen && (
        <div aria-hidden="true" className="relative h-5 rounded-full bg-ink/40 lg:h-14">
          {spans.map((span) => (
            <span
              key={span.from}
              style={{ left: leftOf(span.from, scale), width: `${shareOf(span, scale)}%` }}
              className="absolute grid h-full place-content-center rounded-full border border-transparent bg-sun text-center font-semibold text-ink text-label"
            >
              {roomy && <span className="max-lg:hidden">{format.spans([span])}</span>}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}

function BranchRow({ branch, scale }: { branch: Branch; scale: DayScale }): ReactNode {
  const { format, words } = useLayout();
  return (
    <li className="grid grid-cols-1 items-center gap-y-2 border-paper/20 border-t py-6 last:pb-0 lg:grid-cols-[17rem_1fr]">
      <div className="pr-4 [--color-leaf-mid:var(--color-sun)]">
        <h3 className="mb-1 text-h3">{branch.name}</h3>
        <OpenNow branch={branch.id} />
        <MapLink href={mapLinks(branch.mapQuery).directions} branchName={branch.name}>
          {words.actions.directions}
        </MapLink>
      </div>
      <div className="grid gap-4">
        {format.week(branch.hours).map((line) => (
          <Bar key={line.days} {...line} scale={scale} />
        ))}
      </div>
    </li>
  );
}

/** The leaf band, which lays every branch's hours along one day. */
export function HourBars({ heading, text }: Passage): ReactNode {
  const { branches } = useLayout().clinic;
  const spans = branches.flatMap(({ hours }) => hours.flat());
  if (spans.length === 0) return null;
  const scale = dayScale(spans);
  return (
    <section className="on-dark bg-leaf py-section">
      <div className="wrap">
        <div className="split items-end max-lg:gap-4">
          <h2>{heading}</h2>
          <p className="max-w-md text-lead text-soft lg:justify-self-end">{text}</p>
        </div>
        <Ticks scale={scale} />
        <ul>
          {branches.map((branch) => (
            <BranchRow key={branch.id} branch={branch} scale={scale} />
          ))}
        </ul>
      </div>
    </section>
  );
}
