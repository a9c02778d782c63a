import { type ReactNode, useEffect, useRef } from "react";
import { counted, useDesk } from "~/desk/model";
import { branchName } from "~/domain/appointment-times";
import { onlyBranch } from "~/domain/clinic";
import { type IsoDate, type Minutes, momentAt } from "~/domain/time";
import { useHydrated, useNow } from "~/ui/browser-state";
import { DiaryColumn } from "./diary-column";
import { shortDay } from "./diary-controls";
import { useDrag } from "./diary-drag";
import { moveFocusByArrow } from "./diary-keys";
import { isOnScale, lanesOf, offsetOf, type Scale, scaleOf } from "./diary-layout";
import { type Asking, type Column, diaryPath, type Selection } from "./diary-model";

/** In rem. Two columns and a glimpse of the third fit a small phone. */
const WIDTH = { axis: 3, column: 7.75, lane: 4.5 };

interface Props {
  columns: Column[];
  /** The columns are one dentist's days. */
  isWeek: boolean;
  /** The day that a narrow screen starts at. */
  date: IsoDate;
  step: Minutes;
  asking: Asking[];
  active: Selection | null;
  onDrag(dragged: Selection | null): void;
  onSelect(selection: Selection): void;
}

function TimeAxis({ scale, now }: { scale: Scale; now: Minutes | null }): ReactNode {
  const { format } = useDesk();
  const hours = Array.from({ length: 24 }, (_, hour) => hour * 60).filter((time) =>
    scale.bands.some(({ from, to, isBreak }) => (isBreak ? time === from : from <= time && time < to)),
  );
  return (
    <div aria-hidden className="sticky left-0 z-4 bg-paper font-semibold text-[0.75rem]">
      {hours.map((time) => (
        <span
          key={time}
          style={{ top: offsetOf(scale, time) }}
          className="absolute inset-x-0 whitespace-nowrap border-line-strong/40 border-t pr-1 text-right leading-6"
        >
          {format.time(time)}
        </span>
      ))}
      {now !== null && isOnScale(scale, now) && (
        <span
          id="now"
          style={{ top: offsetOf(scale, now) - 9 }}
          className="absolute right-0 scroll-mt-40 rounded-l-full bg-error pr-1 pl-2 text-white leading-5"
        >
          Now
        </span>
      )}
    </div>
  );
}

function follow(from: HTMLElement | null, to: HTMLElement | null): void {
  if (from && to) to.scrollLeft = from.scrollLeft;
}

/** The first column that could take it. */
function columnAskedFor(columns: Column[], { date, time, branch, dentist }: Asking): Column | undefined {
  return columns.find(
    (column) =>
      column.date === date &&
      (branch ?? column.branch) === column.branch &&
      (!dentist || !column.dentist || dentist === column.dentist) &&
      column.periods.some(({ kind, from, to }) => kind === "free" && time !== null && from <= time && time < to),
  );
}

export function DiaryGrid({ columns, isWeek, date: chosen, step, asking, active, onDrag, onSelect }: Props): ReactNode {
  const { clinic, format, renderedAt } = useDesk();
  const now = momentAt(useNow() ?? renderedAt);
  const hydrated = useHydrated();
  const heads = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const scale = scaleOf(columns, step);
  const startDrag = useDrag({ scroller, columns, scale, onDrag, onDrop: onSelect });
  useEffect(() => {
    const all = [...(scroller.current?.querySelectorAll<HTMLElement>("[data-column]") ?? [])];
    const column = isWeek && all.find(({ dataset }) => dataset.column === chosen);
    if (column) scroller.current?.scrollTo({ left: column.offsetLeft - (all[0]?.offsetLeft ?? 0) });
  }, [isWeek, chosen]);

  const widths = columns.map(({ visits }) =>
    Math.max(WIDTH.column, ...lanesOf(visits).map(({ lanes }) => lanes * WIDTH.lane)),
  );
  const tracks = {
    gridTemplateColumns: `${WIDTH.axis}rem ${widths.map((width) => `minmax(${width}rem,1fr)`).join(" ")}`,
    minWidth: `${widths.reduce((sum, width) => sum + width, WIDTH.axis)}rem`,
  };
  const placeOf = ({ name, branch }: Column): string => (name && !onlyBranch(clinic) ? branchName(clinic, branch) : "");
  const titleOf = ({ date, name, branch }: Column): string =>
    isWeek ? shortDay(date, format) : name || branchName(clinic, branch);
  const headRow = (
    <div style={tracks} className="grid border-line-strong border-b bg-paper">
      <div className="sticky left-0 bg-paper" />
      {columns.map((column) => {
        const { key, date, branch, dentist, visits, hours } = column;
        const count =
          hours.length + visits.length > 0 ? counted(visits.length, "visit") : dentist ? "Not in" : "Closed";
        return (
          <a
            key={key}
            href={diaryPath(isWeek ? { date, branch } : { date, view: "week", branch, dentist })}
            onFocus={() => requestAnimationFrame(() => follow(heads.current, scroller.current))}
            title={isWeek ? "See the day" : "See the week"}
            className={`group -outline-offset-3 flex min-h-14 flex-col justify-center border-line-strong/40 border-l px-2 py-1 leading-tight ${isWeek && date === now.date ? "bg-sky" : ""}`}
          >
            <b className="wrap-anywhere line-clamp-2 font-semibold text-[0.875rem] group-hover:underline">
              {titleOf(column)}
            </b>{" "}
            <span className="truncate text-[0.75rem] text-soft">
              {[!isWeek && placeOf(column), count].filter(Boolean).join(" · ")}
            </span>
          </a>
        );
      })}
    </div>
  );

  // The page scrolls down and the grid sideways. Heads can stay in view only from outside it, which takes a script.
  return (
    <section
      aria-label="Visits and gaps"
      onKeyDown={moveFocusByArrow}
      className="isolate mt-3 grid border-line-strong/40 border-y max-sm:-mx-4 sm:border-x print:hidden"
    >
      {hydrated && (
        <div ref={heads} className="sticky top-0 z-5 col-start-1 row-start-1 self-start overflow-hidden">
          {headRow}
        </div>
      )}
      <div
        ref={scroller}
        onScroll={({ currentTarget }) => follow(currentTarget, heads.current)}
        className="relative col-start-1 row-start-1 scroll-pl-12 overflow-x-auto overflow-y-hidden overscroll-x-contain"
      >
        {/* It keeps its space under the row that stays in view, so that nothing moves. */}
        <div className={hydrated ? "invisible" : undefined}>{headRow}</div>
        <div style={tracks} className="grid select-none">
          <TimeAxis scale={scale} now={columns.some(({ date }) => date === now.date) ? now.minutes : null} />
          {columns.map((column) => (
            <DiaryColumn
              key={column.key}
              column={column}
              title={[titleOf(column), !isWeek && placeOf(column)].filter(Boolean).join(", ")}
              scale={scale}
              now={now}
              asking={asking.filter((one) => columnAskedFor(columns, one) === column)}
              active={active}
              onPress={startDrag}
              onSelect={onSelect}
            />
          ))}
        </div>
      </div>
    </section>
  );
}
