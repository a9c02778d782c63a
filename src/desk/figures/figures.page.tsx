import type { ReactNode } from "react";
import { counted } from "~/desk/model";
import { EmptyState, Heading, Tab } from "~/desk/shell/parts";
import type { Tally } from "~/domain/tally";
import { Disclosure } from "~/ui/disclosure";
import { Columns, type FigureRow, FigureTable, Legend } from "./charts";

interface Props {
  period: string;
  periods: { name: string; href: string; isCurrent: boolean }[];
  earlier: string | null;
  later: string | null;
  /** Of the website's forms. */
  total: Tally;
  atDesk: Tally;
  weeks: FigureRow[];
  treatments: FigureRow[];
  pages: FigureRow[];
  campaigns: FigureRow[];
  /** A link that names a campaign. */
  example: string;
}

/** Rounded down, so that one late answer never shows as 100%. */
function share(part: number, whole: number): string {
  return whole > 0 ? `${Math.floor((100 * part) / whole)}% of ${whole}` : "None yet";
}

function Totals({ requests, owed, inTime, booked, attended }: Tally): ReactNode {
  const totals: [string, number, string][] = [
    ["Requests", requests, "Through the website"],
    ["Answered in time", inTime, `${share(inTime, owed)} due`],
    ["Booked", booked, share(booked, requests)],
    ["Attended", attended, `${share(attended, booked)} booked`],
  ];
  return (
    <dl className="grid grid-cols-2 gap-2 lg:grid-cols-4 lg:gap-4">
      {totals.map(([name, count, detail]) => (
        <div key={name} className="rounded-field bg-plaster p-3 lg:rounded-card lg:p-6">
          <dt className="font-semibold text-small">{name}</dt>
          <dd className="heading text-h2 leading-tight">{count}</dd>
          <dd className="text-small text-soft">{detail}</dd>
        </div>
      ))}
    </dl>
  );
}

function Breakdown({ of, rows, children }: { of: string; rows: FigureRow[]; children: ReactNode }): ReactNode {
  return (
    <section className="break-inside-avoid">
      <h2>By {of.toLowerCase()}</h2>
      <p className="wrap-anywhere mt-1 mb-1 text-small text-soft">{children}</p>
      {rows.length > 0 && <FigureTable of={of} rows={rows} bars />}
    </section>
  );
}

export default function FiguresPage(props: Props): ReactNode {
  const { total, atDesk, weeks, earlier, later } = props;
  return (
    <>
      <Heading title="Figures" intro="Counted from the clinic's own records, with no tracker.">
        <nav aria-label="Period" className="flex">
          {props.periods.map(({ name, href, isCurrent }) => (
            <Tab key={href} href={href} current={isCurrent}>
              {name}
            </Tab>
          ))}
        </nav>
      </Heading>
      <div className="mb-2 flex min-h-11 flex-wrap items-center gap-x-5 text-label">
        <p className="mr-auto font-semibold">{props.period}</p>
        {Object.entries({ Earlier: earlier, Later: later }).map(
          ([name, href]) =>
            href && (
              <a key={name} href={href} className="link tap print:hidden">
                {name}
              </a>
            ),
        )}
      </div>
      {total.requests === 0 ? (
        <EmptyState title="No requests in these weeks">Those sent through the website are counted here.</EmptyState>
      ) : (
        <div className="grid grid-cols-1 gap-9">
          <Totals {...total} />
          <section>
            <div className="flex flex-wrap items-baseline justify-between gap-x-8 gap-y-1">
              <h2>By week</h2>
              <Legend />
            </div>
            <Columns rows={weeks} />
            <Disclosure title="The weeks as a table">
              <FigureTable of="Week from" rows={weeks} />
            </Disclosure>
          </section>
          <div className="grid grid-cols-1 items-start gap-x-14 gap-y-9 lg:grid-cols-2">
            <Breakdown of="Treatment" rows={props.treatments}>
              As asked for. A request for two treatments counts under both.
            </Breakdown>
            <div className="grid grid-cols-1 gap-9">
              <Breakdown of="Page" rows={props.pages}>
                The page that led to the form. Offers gets the credit whenever it was seen on the way.
              </Breakdown>
              <Breakdown of="Campaign" rows={props.campaigns}>
                Name each advertisement in its link: {props.example}
              </Breakdown>
            </div>
          </div>
        </div>
      )}
      <p className="mt-8 max-w-measure text-small text-soft">
        A request counts in the week that it arrived, so recent ones may yet be booked and attended. In time is within
        24 hours. Possible spam is left out, and so is anything erased. The desk also booked{" "}
        {counted(atDesk.requests, "visit")} for callers, walk-ins and relatives, with {atDesk.attended} attended.
      </p>
    </>
  );
}
