import { type ReactNode, useState } from "react";
import { counted, type DentistOption, useDesk } from "~/desk/model";
import { deskPaths, requestPath } from "~/desk/paths";
import { useLive } from "~/desk/shell/live";
import { EmptyState, Heading, Tab } from "~/desk/shell/parts";
import { branchName } from "~/domain/appointment-times";
import type { Formats } from "~/domain/formats";
import { withQuery } from "~/domain/paths";
import { dateParts, type IsoDate, type Minutes, momentAt } from "~/domain/time";
import { useNow } from "~/ui/browser-state";
import { PrintedSheets } from "./day-sheet";
import { BranchTabs, DatePicker, PrintButton, shortDay } from "./diary-controls";
import { DiaryGrid } from "./diary-grid";
import { isOnScale, scaleOf } from "./diary-layout";
import { type Asking, type Column, type DiaryQuery, diaryPath, type Selection, type WeekRow } from "./diary-model";
import { VisitPanel } from "./diary-panel";
import { WeekSummary } from "./diary-week";

interface Props {
  query: DiaryQuery;
  today: IsoDate;
  /** The day, or Monday to Sunday. */
  dates: IsoDate[];
  dentists: DentistOption[];
  /** What a gap is cut into, and a drag snaps to. */
  step: Minutes;
  columns: Column[];
  /** Takes the place of the columns in a week of several dentists. */
  summary: WeekRow[];
  asking: Asking[];
  /** A day with this many may have more. */
  mostAsking: number;
}

function Requests({ asking, mostAsking, dates, query }: Props): ReactNode {
  const { format } = useDesk();
  if (asking.length === 0) return null;
  const hasMore = dates.some((day) => asking.filter(({ date }) => date === day).length >= mostAsking);
  return (
    <section aria-label="Requests to answer" className="relative mt-2 flex gap-1.5 overflow-x-auto py-1 print:hidden">
      <a
        href={withQuery(deskPaths.inbox, { day: query.view ? null : query.date, branch: query.branch })}
        className="link tap mr-1 flex-none text-small"
      >
        {hasMore && "At least "}
        {counted(asking.length, "request")}
      </a>
      {asking.map(({ id, name, date, time, urgent }) => (
        <a
          key={id}
          href={requestPath(id)}
          className="flex min-h-11 max-w-44 flex-none flex-col justify-center rounded-md border border-oxide border-dashed bg-sky px-2.5 text-[0.8125rem] leading-tight hover:bg-sun"
        >
          <b translate="no" className="truncate font-semibold">
            {name}
          </b>{" "}
          {[urgent && "Urgent", query.view && shortDay(date, format), time === null ? "no set time" : format.time(time)]
            .filter(Boolean)
            .join(" · ")}
        </a>
      ))}
    </section>
  );
}

/** 8 to 14 March, or 29 March to 4 April. */
function weekTitle(dates: IsoDate[], { names }: Formats): string {
  const ends = dates.filter((_, index) => index % 6 === 0).map(dateParts);
  const namesMonth = (index: number): boolean => index > 0 || ends[0]?.month !== ends[1]?.month;
  return ends
    .map(({ day, month }, index) => (namesMonth(index) ? `${day} ${names.months[month - 1]}` : day))
    .join(" to ");
}

export default function DiaryPage(served: Props): ReactNode {
  const { clinic, format, desk, renderedAt } = useDesk();
  const [live] = useLive(desk.here, served);
  const [dragged, setDragged] = useState<Selection | null>(null);
  const [selection, setSelection] = useState<Selection | null>(null);
  // News waits until a drag is over, so nothing shifts under the finger.
  const [shown, setShown] = useState(live);
  if (!dragged && shown !== live) setShown(live);

  const { query, today, dates, dentists, step, columns, summary, asking } = shown;
  const { date, view, branch } = query;
  const hasGrid = columns.some(({ hours, visits }) => hours.length + visits.length > 0);
  const now = momentAt(useNow() ?? renderedAt);
  const showsNow = dates.includes(now.date) && isOnScale(scaleOf(columns, step), now.minutes);
  const [first] = columns;
  const whose = view && first && [first.name, branchName(clinic, first.branch)].filter(Boolean).join(", ");
  const intro = (
    <>
      {whose && `${whose} · `}
      {!dates.includes(today) ? (
        <a href={diaryPath({ ...query, date: today })} className="link inline-block">
          Back to today
        </a>
      ) : view ? (
        "This week"
      ) : (
        "Today"
      )}
      {showsNow && (
        <>
          {" · "}
          <a href="#now" className="link inline-block">
            Go to now
          </a>
        </>
      )}
    </>
  );

  return (
    <>
      <Heading title={view ? weekTitle(dates, format) : format.day(date)} intro={intro}>
        <DatePicker path={deskPaths.diary} query={query} />
      </Heading>
      <div className="-mt-2 flex flex-wrap items-center gap-x-4 gap-y-1 print:hidden">
        <nav aria-label="View" className="flex border-line sm:gap-1 sm:border-r sm:pr-4">
          <Tab href={diaryPath({ date, branch })} current={!view}>
            Day
          </Tab>
          <Tab href={diaryPath({ date, branch, view: "week" })} current={view !== null}>
            Week
          </Tab>
          <Tab href={withQuery(deskPaths.day, { date, branch })} current={false}>
            List
          </Tab>
          {dentists.length > 0 && (
            <Tab href={deskPaths.leave} current={false}>
              Leave
            </Tab>
          )}
          <Tab href={deskPaths.closures} current={false}>
            Closures
          </Tab>
        </nav>
        <div className="flex grow items-start">
          <BranchTabs path={deskPaths.diary} query={query} />
          <PrintButton />
        </div>
      </div>
      <Requests {...shown} />
      {summary.length > 0 && <WeekSummary rows={summary} dates={dates} today={today} />}
      {hasGrid && (
        <DiaryGrid
          columns={columns}
          isWeek={view !== null}
          date={date}
          step={step}
          asking={asking}
          active={dragged ?? selection}
          onDrag={setDragged}
          onSelect={setSelection}
        />
      )}
      {!hasGrid && summary.length === 0 && (
        <div className="mt-3 print:hidden">
          <EmptyState title="Nobody is in, and nothing is booked">
            {date >= today && (
              <a href={withQuery(deskPaths.newBooking, { branch, date })} className="link tap">
                Book a visit anyway
              </a>
            )}
          </EmptyState>
        </div>
      )}
      <div className="mt-3 flex flex-wrap items-center justify-between gap-x-8 text-small print:hidden">
        <p className="text-soft">
          {hasGrid && "Tap a gap to book, or a visit to change it. Hold a visit, or its lower edge, to drag it."}
        </p>
        {dentists.length > 0 && (
          <a href={deskPaths.calendars} className="link tap">
            Dentists' calendars
          </a>
        )}
      </div>
      {selection && (
        <VisitPanel selection={selection} today={today} step={step} dentists={dentists} onChange={setSelection} />
      )}
      <PrintedSheets columns={columns} />
    </>
  );
}
