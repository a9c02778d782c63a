import type { ReactNode } from "react";
import { type Card, counted, STATUS_NAMES, useDesk } from "~/desk/model";
import { spacedPhone } from "~/domain/phone";
import { type IsoDate, momentAt } from "~/domain/time";

export interface Sheet {
  id: string;
  name: string;
  /** Empty when the branch is closed. */
  hours: string;
  cards: Card[];
}

const COLUMNS: [string, string][] = [
  ["Time", "w-[12%]"],
  ["Patient", "w-[21%]"],
  ["Phone", "w-[18%]"],
  ["Treatment and notes", ""],
  ["Came", "w-[10%]"],
];
/** Enough to fill an empty sheet. */
const BLANK_LINES: number[] = [...Array(28).keys()];

function PrintedRow({ card }: { card: Card }): ReactNode {
  const { format } = useDesk();
  const { appointment, name, contacts, about, notes, status, urgent } = card;
  const treatment = [urgent && "Urgent", about].filter(Boolean).join(" · ");
  return (
    <tr className="h-[9mm] break-inside-avoid border-line-strong border-b align-baseline *:py-1.5 *:pr-2">
      <td className="font-semibold">{appointment && format.time(appointment.time)}</td>
      <td className="font-semibold">{name}</td>
      <td>{contacts[0] && spacedPhone(contacts[0].phone)}</td>
      <td className="whitespace-pre-line">{[treatment, ...notes].filter(Boolean).join("\n")}</td>
      <td>{status !== "confirmed" && STATUS_NAMES[status]}</td>
    </tr>
  );
}

/** One branch's day on paper, on as many sheets as it takes. The title is in the table's head, which each sheet repeats. */
export function PrintedSheet({ sheet, date }: { sheet: Sheet; date: IsoDate }): ReactNode {
  const { clinic, format, renderedAt } = useDesk();
  const { name, hours, cards } = sheet;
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
              {clinic.name} · {hours || "Closed"} · {counted(cards.length, "visit")} · as on{" "}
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
          {cards.map((card) => (
            <PrintedRow key={card.id} card={card} />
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
