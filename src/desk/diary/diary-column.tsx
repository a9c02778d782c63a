import type { ReactNode } from "react";
import { STATUS_NAMES, useDesk } from "~/desk/model";
import { deskPaths, requestPath } from "~/desk/paths";
import { timeValue } from "~/domain/appointment-times";
import type { Span } from "~/domain/hours";
import { withQuery } from "~/domain/paths";
import type { Minutes, Moment } from "~/domain/time";
import type { StartDrag } from "./diary-drag";
import {
  boxOf,
  drawnSpan,
  isOnScale,
  type Lane,
  lanesOf,
  offsetOf,
  partsOf,
  type Scale,
  slotsOf,
} from "./diary-layout";
import { type Asking, type Column, type Period, positionIn, type Selection } from "./diary-model";

interface Props {
  column: Column;
  /** Names the column in each link, for someone who cannot see its head. */
  title: string;
  scale: Scale;
  now: Moment;
  /** The requests to mark in this column's gaps. */
  asking: Asking[];
  /** The visit that is being dragged, or whose panel is open. */
  active: Selection | null;
  onPress: StartDrag;
  onSelect(selection: Selection): void;
}

type Cell = Period & { isBreak: boolean; isFirst: boolean };

const CELL_LOOKS: Record<Period["kind"], string> = {
  free: "bg-white",
  booked: "bg-white",
  blocked: "bg-paper",
  leave: "bg-rose font-semibold text-oxide",
  off: "diary-off",
};

function cellsOf({ periods }: Column, scale: Scale): Cell[] {
  return periods.flatMap((period) =>
    partsOf(scale, period).flatMap((part) => {
      const slots: Span[] = period.kind === "free" ? slotsOf(part, scale.step) : [part];
      return slots.map((slot, index) => ({ ...period, ...part, ...slot, isFirst: index === 0 }));
    }),
  );
}

function TimeCell({ cell, column, title, scale, now, asking }: Props & { cell: Cell }): ReactNode {
  const { format } = useDesk();
  const { from, to, kind, isBreak, isFirst } = cell;
  const { branch, date, dentist } = column;
  const box = boxOf(scale, cell);
  const look = `absolute inset-x-0 overflow-hidden border-line border-t px-2 text-[0.75rem] leading-6 ${CELL_LOOKS[kind]}`;
  const label = isBreak ? `Break, ${format.spans([cell])}` : cell.label;
  const isBookable = kind === "free" || label !== "";
  const hours = kind === "off" && column.hours.length > 0 && `${dentist ? "In" : "Open"} ${format.spans(column.hours)}`;
  if (!isBookable || date < now.date || box.height < 24)
    return (
      <div style={box} className={look}>
        {box.height >= 24 && (label || hours)}
      </div>
    );

  // Someone who walks in during the break is seen now, not at its start.
  const isNow = kind !== "free" && date === now.date && from <= now.minutes && now.minutes < to;
  const time: Minutes = isNow ? Math.max(from, now.minutes - (now.minutes % 5)) : from;
  const asked = asking.filter((one) => one.time !== null && from <= one.time && one.time < to);
  return (
    <a
      href={withQuery(deskPaths.newBooking, { branch, date, time: timeValue(time), dentist })}
      tabIndex={isFirst ? undefined : -1}
      style={box}
      className={`${look} -outline-offset-3 hover:bg-mint ${kind === "leave" ? "" : "text-soft"}`}
    >
      <span className="sr-only">{kind === "free" ? "Book " : "Book anyway: "}</span>
      {kind === "free" ? format.time(from) : label}
      <span className="sr-only">, {title}</span>
      {kind === "free" && asked.length > 0 && (
        <span className="-mt-1 block truncate rounded-sm border border-oxide border-dashed bg-sky px-1 text-ink leading-4">
          Asked: {asked.map(({ name }) => name).join(", ")}
        </span>
      )}
    </a>
  );
}

function VisitBlock({ visit, lane, lanes, column, title, scale, now, active, ...props }: Props & Lane): ReactNode {
  const { format } = useDesk();
  const { card } = visit;
  const canDrag = card.status === "confirmed" && column.date >= now.date;
  const mustMove = card.inClosure || card.needsDentist;
  const [look, remark] =
    card.status === "attended"
      ? ["border-leaf bg-leaf text-paper", STATUS_NAMES.attended]
      : card.status === "missed"
        ? ["border-line-strong bg-paper text-soft", STATUS_NAMES.missed]
        : mustMove || card.flag === "asks-to-move"
          ? ["border-oxide bg-sun", mustMove ? "Move it" : "Asks to move"]
          : card.urgent
            ? ["border-oxide bg-mint", "Urgent"]
            : ["border-leaf bg-mint", ""];
  const { top, height } = boxOf(scale, drawnSpan(visit));
  const isLifted = active?.visit.card.id === card.id && active.mode !== "summary";
  return (
    <a
      href={requestPath(card.id)}
      aria-haspopup="dialog"
      draggable={false}
      onPointerDown={(event) => canDrag && props.onPress(event, column, visit)}
      onClick={(event) => {
        if (event.defaultPrevented || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        props.onSelect({ visit, column, mode: "summary", position: positionIn(column, visit) });
      }}
      style={{
        top: top + 1,
        height: height - 1,
        left: `${(lane / lanes) * 100}%`,
        width: `calc(${100 / lanes}% - 2px)`,
      }}
      className={`diary-visit ${look} ${isLifted ? "opacity-40" : ""}`}
    >
      <b translate="no" className="block truncate font-semibold text-[0.875rem]">
        {card.name}
      </b>{" "}
      <span className="block truncate">
        {remark && <b className="font-semibold">{remark} · </b>}
        {format.spans([visit])}
        {height < 60 && card.about && ` · ${card.about}`}
      </span>{" "}
      {height >= 60 && <span className="line-clamp-2">{card.about}</span>}
      <span className="sr-only">, {title}</span>
      {canDrag && <span data-resize className="diary-resize" />}
    </a>
  );
}

export function DiaryColumn(props: Props): ReactNode {
  const { format } = useDesk();
  const { column, scale, now, active } = props;
  // In order of time, which is the order that the keys and a screen reader follow.
  const items = [
    ...cellsOf(column, scale).map((cell) => ({
      from: cell.from,
      node: <TimeCell key={cell.from} {...props} cell={cell} />,
    })),
    ...lanesOf(column.visits).map((lane) => ({
      from: lane.visit.from,
      node: <VisitBlock key={lane.visit.card.id} {...props} {...lane} />,
    })),
  ].sort((a, b) => a.from - b.from);
  const target = active?.mode === "summary" ? null : active?.position;
  const isTarget = target?.branch === column.branch && target.date === column.date && target.dentist === column.dentist;
  const hasNow = column.date === now.date && isOnScale(scale, now.minutes);
  return (
    <div data-column={column.date} style={{ height: scale.height }} className="relative border-line-strong/40 border-l">
      {items.map(({ node }) => node)}
      {hasNow && (
        <div
          style={{ top: offsetOf(scale, now.minutes) }}
          className="pointer-events-none absolute inset-x-0 border-error border-t-2"
        />
      )}
      {isTarget && (
        <div
          style={boxOf(scale, drawnSpan(target))}
          className="pointer-events-none absolute inset-x-0 z-3 overflow-hidden rounded-md border-2 border-ink bg-sun px-1.5 text-[0.8125rem] leading-5 shadow-float"
        >
          <b className="block font-semibold">{format.spans([target])}</b>
          <span className="block truncate">{active?.visit.card.name}</span>
        </div>
      )}
    </div>
  );
}
