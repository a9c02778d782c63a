// The charts only repeat their tables, so screen readers are spared them.
import type { ReactNode } from "react";
import type { Tally } from "~/domain/tally";

export type FigureRow = Tally & { label: string };

const PARTS: [name: string, look: string, size: (row: Tally) => number][] = [
  ["Attended", "bg-leaf", ({ attended }) => attended],
  ["Booked, not attended", "bg-orange", ({ booked, attended }) => booked - attended],
  ["Not booked", "bg-line-strong/40", ({ requests, booked }) => requests - booked],
];
const LABELS_UNDER_COLUMNS = 5;

function shareOf({ requests }: FigureRow, rows: FigureRow[]): string {
  return `${(100 * requests) / Math.max(1, ...rows.map((row) => row.requests))}%`;
}

function Parts({ row }: { row: FigureRow }): ReactNode {
  return PARTS.map(([name, look, size]) => <span key={name} className={look} style={{ flexGrow: size(row) }} />);
}

export function Legend(): ReactNode {
  return (
    <ul aria-hidden="true" className="flex flex-wrap gap-x-5 text-small text-soft">
      {PARTS.map(([name, look]) => (
        <li key={name} className="flex items-center gap-1.5">
          <span className={`size-3 rounded-full [print-color-adjust:exact] ${look}`} />
          {name}
        </li>
      ))}
    </ul>
  );
}

export function Columns({ rows }: { rows: FigureRow[] }): ReactNode {
  const every = Math.ceil(rows.length / LABELS_UNDER_COLUMNS);
  const most = Math.max(...rows.map(({ requests }) => requests));
  const tallest = rows.findIndex(({ requests }) => requests === most);
  return (
    <div aria-hidden="true" className="flex gap-0.5 pt-7 pb-3 text-small text-soft [print-color-adjust:exact] sm:gap-2">
      {rows.map((row, index) => (
        <div key={row.label} className="min-w-0 flex-1">
          <div className="flex h-40 flex-col justify-end border-line-strong border-b lg:h-52">
            <div className="relative flex flex-col-reverse" style={{ height: shareOf(row, rows) }}>
              <Parts row={row} />
              <span
                className={`absolute inset-x-0 bottom-full flex justify-center font-semibold text-ink ${index === tallest || rows.length < 5 ? "" : "max-lg:hidden"}`}
              >
                {row.requests || ""}
              </span>
            </div>
          </div>
          <p className="h-7 whitespace-nowrap pt-1">
            {index % every === 0 && index + every / 2 < rows.length && row.label}
          </p>
        </div>
      ))}
    </div>
  );
}

const NUMBER = "w-[17%] py-2 pl-1 text-right tabular-nums";

/** With `bars`, the table is its own chart. */
export function FigureTable({ of, rows, bars }: { of: string; rows: FigureRow[]; bars?: boolean }): ReactNode {
  return (
    <table className="w-full text-small">
      <thead className="text-[0.75rem] text-soft sm:text-small">
        <tr>
          <th scope="col" className="py-2 text-left font-normal">
            {of}
          </th>
          {["Requests", "In time", "Booked", "Attended"].map((name) => (
            <th key={name} scope="col" className={`${NUMBER} font-normal sm:w-20`}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.label} className="border-line border-t align-top">
            <th scope="row" className="wrap-anywhere py-2 text-left font-semibold">
              {row.label}
              {bars && (
                <span
                  aria-hidden="true"
                  className="mt-1 flex h-2 [print-color-adjust:exact]"
                  style={{ width: shareOf(row, rows) }}
                >
                  <Parts row={row} />
                </span>
              )}
            </th>
            {(["requests", "inTime", "booked", "attended"] as const).map((name) => (
              <td key={name} className={`${NUMBER} sm:w-20`}>
                {row[name]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
