import type { ReactNode } from "react";
import { useLayout } from "./layout";

/** 25,000 and 1,00,000. Not through Intl, which a phone may have with other locale data than the server. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{2})*\d{3}$)/g, ",");
}

export interface Tally {
  years: number | null;
  families: number | null;
}

/** The clinic in a few large numbers. */
export function Figures({ years, families }: Tally): ReactNode {
  const { clinic, words } = useLayout();
  const branches = clinic.branches.length;
  const rows = [
    { figure: years !== null && years > 1 && years, label: words.figures.years(clinic.city) },
    { figure: families && `${grouped(families)}+`, label: words.figures.families },
    { figure: branches > 1 && branches, label: words.figures.branches },
  ];
  return (
    <ul className="divide-y divide-ink/15">
      {rows.map(
        ({ figure, label }) =>
          Boolean(figure) && (
            <li key={label} className="flex flex-wrap items-baseline gap-x-4 py-4 text-lead">
              <span className="heading text-display text-oxide">{figure}</span> {label}
            </li>
          ),
      )}
    </ul>
  );
}
