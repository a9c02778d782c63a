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
