import type { ReactNode } from "react";
import { grouped } from "~/domain/numbers";
import { useLayout } from "./layout";

export interface Tally {
  years: number | null;
  families: number | null;
}

/** A heading and its text, beside the clinic in a few large numbers. With none, the text takes their place. */
export function WithFigures({
  heading,
  tally,
  children,
}: {
  heading: string;
  tally: Tally;
  children: ReactNode;
}): ReactNode {
  const { clinic, words } = useLayout();
  const { years, families } = tally;
  const branches = clinic.branches.length;
  const rows = [
    { figure: years !== null && years > 1 && years, label: words.figures.years(clinic.city) },
    { figure: families && `${grouped(families)}+`, label: words.figures.families },
    { figure: branches > 1 && branches, label: words.figures.branches },
  ].filter(({ figure }) => figure);
  if (rows.length === 0) {
    return (
      <>
        <h2 className="self-start">{heading}</h2>
        <div>{children}</div>
      </>
    );
  }
  return (
    <>
      <div>
        <h2 className="mb-4">{heading}</h2>
        {children}
      </div>
      <ul className="divide-y divide-ink/15">
        {rows.map(({ figure, label }) => (
          <li key={label} className="flex flex-wrap items-baseline gap-x-4 py-4 text-lead">
            <span className="heading text-display text-floor">{figure}</span> {label}
          </li>
        ))}
      </ul>
    </>
  );
}
