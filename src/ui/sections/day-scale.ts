import type { Span } from "~/domain/hours";
import { END_OF_DAY, type Minutes } from "~/domain/time";

export interface DayScale extends Span {
  /** Evenly spaced whole hours, from one end to the other. */
  ticks: Minutes[];
}

const MOST_GAPS = 6;

/** The shortest stretch of the day, in even steps of whole hours, that holds all the spans. */
export function dayScale(spans: Span[]): DayScale {
  const earliest = Math.floor(Math.min(...spans.map(({ from }) => from)) / 60) * 60;
  const length = Math.max(...spans.map(({ to }) => to)) - earliest;
  const step = Math.ceil(length / MOST_GAPS / 60) * 60;
  const gaps = Math.ceil(length / step);
  const from = Math.min(earliest, END_OF_DAY - gaps * step);
  return { from, to: from + gaps * step, ticks: Array.from({ length: gaps + 1 }, (_, index) => from + index * step) };
}
