import type { ReactNode } from "react";

/** Labelled lines about a request. */
export function Facts({ lines }: { lines: [string, string][] }): ReactNode {
  return (
    <dl className="text-label">
      {lines.map(([label, value]) => (
        <div key={label} className="grid gap-x-4 border-leaf/15 border-t py-2.5 sm:grid-cols-[10rem_1fr]">
          <dt className="text-soft">{label}</dt>
          <dd translate="no" className="wrap-anywhere whitespace-pre-line font-semibold">
            {value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
