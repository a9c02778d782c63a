import type { ReactNode } from "react";
import { counted, STATUS_NAMES, useDesk } from "~/desk/model";
import { branchName } from "~/domain/appointment-times";
import { mergeSpans } from "~/domain/hours";
import { spacedPhone } from "~/domain/phone";
import { momentAt } from "~/domain/time";
import type { Column, DiaryVisit } from "./diary-model";

const COLUMNS: [string, string][] = [
  ["Time", "w-[12%]"],
  ["Patient", "w-[21%]"],
  ["Phone", "w-[18%]"],
  ["Treatment and notes", ""],
  ["Came", "w-[10%]"],
];
/** Enough to fill an empty sheet. */
const BLANK_LINES: number[] = [...Array(28).keys()];

function PrintedRow({ visit: { card, from, to } }: { visit: DiaryVisit }): ReactNode {
  const { format } = useDesk();
  const { name, contacts, about, notes, status, urgent } = card;
  const treatment = [urgent && "Urgent", about, `${to - from} min`].filter(Boolean).join(" · ");
  return (
    <tr className="h-[9mm] break-inside-avoid border-line-strong border-b align-baseline *:py-1.5 *:pr-2">
      <td className="font-semibold">{format.time(from)}</td>
      <td className="font-semibold">{name}</td>
      <td>{contacts[0] && spacedPhone(contacts[0].phone)}</td>
      <td className="whitespace-pre-line">{[treatment, ...notes].filter(Boolean).join("\n")}</td>
      <td>{status !== "confirmed" && STATUS_NAMES[status]}</td>
    </tr>
  );
}

/** One column on paper, on as many sheets as it takes. The title is in the table's head, which each sheet repeats. */
function PrintedSheet({ column }: { column: Column }): ReactNode {
  const { clinic, format, renderedAt } = useDesk();
  const { date, branch, visits, periods } = column;
  const name = [column.name, branchName(clinic, branch)].filter(Boolean).join(", ");
  const working = mergeSpans(periods.filter(({ kind }) => kind !== "off" && kind !== "leave"));
  const away = periods.find(({ kind }) => kind === "leave")?.label ?? (column.name ? "No hours" : "Closed");
  return (
    <section className="hidden min-h-[250mm] break-after-page flex-col text-[9.5pt] leading-snug last:break-after-auto print:flex">
      <table className="wrap-anywhere w-full table-fixed text-left">
        <colgroup>
          {COLUMNS.map(([title, width]) => (
            <col key={title} className={width} />
          ))}
        </colgroup>
        <thead>
          <tr>
            <td colSpan={COLUMNS.length} className="pb-3">
              <h2 className="mb-1 text-[18pt]">
                {name}, {format.date(date)}
              </h2>
              {clinic.name} · {format.spans(working) || away} · {counted(visits.length, "visit")} · as on{" "}
              {format.day(momentAt(renderedAt).date)}
            </td>
          </tr>
          <tr className="border-b-2">
            {COLUMNS.map(([title]) => (
              <th key={title} scope="col" className="pb-1 font-semibold">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {visits.map((visit) => (
            <PrintedRow key={visit.card.id} visit={visit} />
          ))}
        </tbody>
      </table>
      {/* Lines for walk-ins. They take only what the first sheet has left, so they never add a sheet. */}
      <div className="grow overflow-hidden contain-strict">
        {BLANK_LINES.map((line) => (
          <div key={line} className="h-[9mm] border-line-strong border-b" />
        ))}
      </div>
    </section>
  );
}

/** A sheet for each dentist who has visits, or for each branch where the diary has no dentists. */
export function PrintedSheets({ columns }: { columns: Column[] }): ReactNode {
  const needed = columns.filter(({ name, visits }) => !name || visits.length > 0);
  return (needed.length > 0 ? needed : columns).map((column) => <PrintedSheet key={column.key} column={column} />);
}
