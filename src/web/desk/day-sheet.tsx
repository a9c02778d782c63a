import type { ReactNode } from "react";
import { spacedPhone } from "~/domain/phone";
import { type IsoDate, momentAt } from "~/domain/time";
import { type Card, counted, STATUS_NAMES, useDesk } from "./model";

export interface Sheet {
  id: string;
  name: string;
  /** Empty when the branch is closed. */
  hours: string;
  cards: Card[];
}

/** What an A4 page leaves for the rows. */
const ROOM_MM = 230;
const LEAST_ROWS = 20;
const SMALLEST_ROW_MM = 3.2;

/** One branch's day on paper. Rows shrink to fit one sheet, and spare ones are left blank for walk-ins. */
export function PrintedSheet({ sheet, date }: { sheet: Sheet; date: IsoDate }): ReactNode {
  const { clinic, format, renderedAt } = useDesk();
  const { name, hours, cards } = sheet;
  const row = Math.max(SMALLEST_ROW_MM, ROOM_MM / Math.max(LEAST_ROWS, cards.length));
  const lines = cards.map(({ id, visit, name, contacts, about, lastNote, status, urgent }) => ({
    id,
    cells: [
      visit && format.time(visit.time),
      name,
      contacts[0] && spacedPhone(contacts[0].phone),
      [urgent && "Urgent", about, lastNote].filter(Boolean).join(" · "),
      status !== "confirmed" && STATUS_NAMES[status],
    ],
  }));
  const blanks = Array.from({ length: LEAST_ROWS - cards.length }, (_, index) => ({ id: String(index), cells: [] }));
  const columns = [
    ["Time", "w-[11%]"],
    ["Patient", "w-[22%]"],
    ["Phone", "w-[18%]"],
    ["Treatment and note", ""],
    ["Came", "w-[10%]"],
  ];

  return (
    <section className="hidden break-after-page text-[10pt] last:break-after-auto print:block">
      <h2 className="text-[18pt]">
        {name}, {format.date(date)}
      </h2>
      <p className="mt-1 mb-3">
        {clinic.name} · {hours || "Closed"} · {counted(cards.length, "visit")} · as on{" "}
        {format.day(momentAt(renderedAt).date)}
      </p>
      <table
        className="w-full table-fixed text-left"
        style={{ fontSize: `${Math.min(3.5, row * 0.68)}mm`, lineHeight: `${Math.min(5, row - 0.3)}mm` }}
      >
        <thead>
          <tr className="border-b-2">
            {columns.map(([title, width]) => (
              <th key={title} scope="col" className={`pb-1 font-semibold ${width}`}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...lines, ...blanks].map(({ id, cells }) => (
            <tr key={id} style={{ height: `${row}mm` }} className="border-line-strong border-b">
              {columns.map(([title], index) => (
                <td key={title} className={`pr-2 ${index < 2 ? "font-semibold" : ""}`}>
                  <span className={row > 10.5 ? "line-clamp-2" : "line-clamp-1 break-all"}>{cells[index]}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
