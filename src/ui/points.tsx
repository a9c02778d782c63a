import type { ReactNode } from "react";

export function Lines({ lines }: { lines: string[] }): ReactNode {
  return (
    <ul className="lines">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

export interface Point {
  title: string;
  text: string;
}

interface Props {
  points: Point[];
  /** On a wide screen. In one column each title stands beside its text. */
  columns?: 1 | 2 | 3;
  numbered?: boolean;
}

const LAYOUTS: Record<1 | 2 | 3, string> = {
  1: "xl:*:grid xl:*:grid-cols-[2fr_3fr] xl:*:items-baseline xl:*:gap-x-6",
  2: "sm:grid-cols-2",
  3: "sm:grid-cols-2 lg:grid-cols-3",
};

/** A list of headings with text, divided by thin lines. Goes under an h2. */
export function Points({ points, columns = 1, numbered = false }: Props): ReactNode {
  const List = numbered ? "ol" : "ul";
  return (
    <List className={`points ${LAYOUTS[columns]}`}>
      {points.map(({ title, text }) => (
        <li key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </li>
      ))}
    </List>
  );
}
