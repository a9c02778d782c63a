// Where times and visits go on the diary's grid.
import { mergeSpans, overlaps, type Span } from "~/domain/hours";
import { END_OF_DAY, type Minutes } from "~/domain/time";
import type { Column, DiaryVisit } from "./diary-model";

/** A thumb's height, for one step of time or for a whole break. */
const STEP_PX = 44;
const SHORTEST_FOLDED: Minutes = 60;
/** Anything shorter would be too thin to tap. */
const SHORTEST_DRAWN: Minutes = 10;

export interface Band extends Span {
  top: number;
  height: number;
  /** Nobody works or is booked then, so it takes one step's height however long it is. */
  isBreak: boolean;
}

export interface Scale {
  step: Minutes;
  bands: Band[];
  height: number;
}

export function drawnSpan({ from, to }: Span): Span {
  return { from, to: Math.max(to, from + SHORTEST_DRAWN) };
}

export function scaleOf(columns: Column[], step: Minutes): Scale {
  const used = columns.flatMap(({ hours, visits }) => [...hours, ...visits.map(drawnSpan)]);
  const whole = used.map(({ from, to }) => ({ from: from - (from % step), to: Math.ceil(to / step) * step }));
  const bands: Band[] = [];
  let height = 0;
  const add = (from: Minutes, to: Minutes, isBreak: boolean): void => {
    const band = { from, to, isBreak, top: height, height: isBreak ? STEP_PX : ((to - from) / step) * STEP_PX };
    bands.push(band);
    height += band.height;
  };
  for (const { from, to } of mergeSpans(whole)) {
    const end = bands.at(-1)?.to;
    if (end !== undefined) add(end, from, from - end >= SHORTEST_FOLDED);
    add(from, to, false);
  }
  return { step, bands, height };
}

export function isOnScale({ bands }: Scale, time: Minutes): boolean {
  return bands.some(({ from, to }) => from <= time && time < to);
}

export function offsetOf({ bands, height }: Scale, time: Minutes): number {
  const band = bands.find(({ to }) => time < to);
  return band ? band.top + (Math.max(0, time - band.from) / (band.to - band.from)) * band.height : height;
}

export function timeAt({ bands }: Scale, offset: number): Minutes {
  const band = bands.find(({ top, height }) => offset < top + height);
  if (!band) return bands.at(-1)?.to ?? 0;
  return band.from + (Math.max(0, offset - band.top) / band.height) * (band.to - band.from);
}

export function boxOf(scale: Scale, { from, to }: Span): { top: number; height: number } {
  const top = offsetOf(scale, from);
  return { top, height: offsetOf(scale, to) - top };
}

/** The parts of a span that are on the grid, cut where a break starts or ends. */
export function partsOf({ bands }: Scale, span: Span): (Span & { isBreak: boolean })[] {
  return bands
    .filter((band) => overlaps(band, span))
    .map(({ from, to, isBreak }) => ({ from: Math.max(from, span.from), to: Math.min(to, span.to), isBreak }));
}

/** A span cut at each step. A sliver at either end joins its neighbour. */
export function slotsOf({ from, to }: Span, step: Minutes): Span[] {
  const starts = [from];
  for (let time = from - (from % step) + step; time <= Math.min(to, END_OF_DAY) - SHORTEST_DRAWN; time += step)
    if (time - from >= SHORTEST_DRAWN) starts.push(time);
  return starts.map((start, index) => ({ from: start, to: starts[index + 1] ?? to }));
}

export interface Lane {
  visit: DiaryVisit;
  lane: number;
  lanes: number;
}

/** Visits that overlap go side by side. They must be in order of time. */
export function lanesOf(visits: DiaryVisit[]): Lane[] {
  const groups: { ends: Minutes[]; members: Omit<Lane, "lanes">[] }[] = [];
  for (const visit of visits) {
    let group = groups.at(-1);
    if (!group || visit.from >= Math.max(...group.ends)) {
      group = { ends: [], members: [] };
      groups.push(group);
    }
    const vacant = group.ends.findIndex((end) => end <= visit.from);
    const lane = vacant < 0 ? group.ends.length : vacant;
    group.ends[lane] = drawnSpan(visit).to;
    group.members.push({ visit, lane });
  }
  return groups.flatMap(({ ends, members }) => {
    // A missed visit has given up its time, so it leaves room to tap the gap behind it.
    const spare = members.every(({ visit }) => visit.card.status === "missed") ? 1 : 0;
    return members.map((member) => ({ ...member, lanes: ends.length + spare }));
  });
}
