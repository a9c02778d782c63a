// Everyone's week at a glance: how each day is filled, leading to that day or to one dentist's week.
import type { ReactNode } from "react";
import { counted, useDesk } from "~/desk/model";
import { branchName } from "~/domain/appointment-times";
import { onlyBranch } from "~/domain/clinic";
import { dateParts, type IsoDate, type Minutes, weekdayOf } from "~/domain/time";
import { diaryPath, type Period, type WeekRow } from "./diary-model";

const LOOKS: Record<Period["kind"], string> = {
  free: "bg-white",
  booked: "bg-leaf",
  blocked: "bg-line-strong",
  leave: "bg-rose",
  off: "bg-line",
};
const KEY: [Period["kind"], string][] = [
  ["booked", "Booked"],
  ["free", "Free"],
  ["blocked", "Full, or at another branch"],
  ["leave", "Leave or closure"],
  ["off", "Break"],
];
const COLUMNS = "grid grid-cols-7 gap-x-1 md:grid-cols-[11rem_repeat(7,minmax(0,1fr))] md:gap-x-2";
const BAR = "flex overflow-hidden rounded-sm border border-line-strong [print-color-adjust:exact]";
/** How much of a bar a break takes, however long it is. */
const BREAK: Minutes = 30;

function hoursText(minutes: Minutes): string {
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 30) / 2} h`;
}

function DayCell({ row, day }: { row: WeekRow; day: WeekRow["days"][number] }): ReactNode {
  const { clinic, format } = useDesk();
  const { date, visits } = day;
  const periods = day.periods.filter(({ kind }, index, all) => kind !== "off" || (index > 0 && index < all.length - 1));
  const free = periods.reduce((sum, { kind, from, to }) => sum + (kind === "free" ? to - from : 0), 0);
  const away = periods.find(({ kind }) => kind === "leave")?.label;
  const state = free > 0 ? `${hoursText(free)} free` : (away ?? (periods.length > 0 ? "Full" : ""));
  return (
    <a
      href={diaryPath({ date, branch: row.branch })}
      className="flex min-h-11 flex-col gap-1 rounded-md py-1.5 text-center text-[0.6875rem] leading-tight hover:bg-mint md:px-1 md:text-left md:text-small"
    >
      <span className="sr-only">
        {format.day(date)}, {row.name || branchName(clinic, row.branch)}:{" "}
      </span>
      <span className={`h-5 ${periods.length > 0 ? BAR : "border-line border-b"}`}>
        {periods.map(({ from, to, kind }) => (
          <span key={from} style={{ flexGrow: kind === "off" ? BREAK : to - from }} className={LOOKS[kind]} />
        ))}
      </span>
      {visits > 0 && <b className="whitespace-nowrap font-semibold">{counted(visits, "visit")} </b>}
      <span className={away ? "text-oxide" : "text-soft"}>
        {state || (visits === 0 && <span className="sr-only">not in</span>)}
        {away && free > 0 && <span className="sr-only">, partly {away.toLowerCase()}</span>}
      </span>
    </a>
  );
}

export function WeekSummary({ rows, dates, today }: { rows: WeekRow[]; dates: IsoDate[]; today: IsoDate }): ReactNode {
  const { clinic, format } = useDesk();
  return (
    <section aria-label="The week" className="mt-3">
      <h2 className="mb-3 hidden print:block">Week of {format.date(dates[0] ?? today)}</h2>
      <div aria-hidden className={`${COLUMNS} sticky top-0 z-5 bg-paper py-1 font-semibold text-small`}>
        <span className="max-md:hidden" />
        {dates.map((date) => (
          <span key={date} className={`rounded-md py-1 text-center leading-tight ${date === today ? "bg-sun" : ""}`}>
            <span className="max-md:block">{format.names.shortWeekdays[weekdayOf(date)]}</span> {dateParts(date).day}
          </span>
        ))}
      </div>
      {rows.map((row) => {
        const { branch, dentist, name } = row;
        const title = name || branchName(clinic, branch);
        return (
          <div
            key={`${branch} ${dentist}`}
            className={`${COLUMNS} break-inside-avoid border-line border-t pb-1 md:pt-1`}
          >
            <p className="wrap-anywhere flex min-h-11 gap-x-2 text-label leading-tight max-md:col-span-7 max-md:items-center md:flex-col md:justify-center">
              {dentist || !name ? (
                <a href={diaryPath({ date: dates[0], view: "week", branch, dentist })} className="link py-1">
                  {title}
                </a>
              ) : (
                <b className="font-semibold">{title}</b>
              )}
              {name && !onlyBranch(clinic) && (
                <span className="text-small text-soft">{branchName(clinic, branch)}</span>
              )}
            </p>
            {row.days.map((day) => (
              <DayCell key={day.date} row={row} day={day} />
            ))}
          </div>
        );
      })}
      <ul aria-hidden className="flex flex-wrap gap-x-4 gap-y-1 border-line border-t pt-3 text-small text-soft">
        {KEY.map(([kind, text]) => (
          <li key={kind} className="flex items-center gap-1.5">
            <span className={`size-4 ${BAR} ${LOOKS[kind]}`} />
            {text}
          </li>
        ))}
      </ul>
    </section>
  );
}
