// What the server tells the diary and the day's list.
import type { Card } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import type { Span } from "~/domain/hours";
import { withQuery } from "~/domain/paths";
import type { IsoDate, Minutes } from "~/domain/time";

export interface DiaryVisit extends Span {
  card: Card;
}

/** Part of a column's day. "blocked" is working time that cannot be had, as when every chair is taken. */
export interface Period extends Span {
  kind: "free" | "booked" | "blocked" | "leave" | "off";
  label: string;
}

/** One dentist's day at one branch. */
export interface Column {
  key: string;
  branch: string;
  date: IsoDate;
  /** Null for the visits that have none, or the whole branch where the diary has no dentists. */
  dentist: string | null;
  /** Empty for a whole branch. */
  name: string;
  /** As they would be without leave or a closure. */
  hours: Span[];
  /** In order, from midnight to midnight. */
  periods: Period[];
  visits: DiaryVisit[];
}

export interface WeekRow extends Pick<Column, "branch" | "dentist" | "name"> {
  days: (Pick<Column, "date" | "periods"> & { visits: number })[];
}

/** A request that has not been answered. It holds no time. */
export interface Asking {
  id: string;
  name: string;
  date: IsoDate;
  time: Minutes | null;
  branch: string | null;
  dentist: string | null;
  urgent: boolean;
}

/** Where a visit is, or is about to be put. */
export interface Position extends Span, Pick<Column, "branch" | "date" | "dentist"> {}

/** The visit whose panel is open, as it was on screen. */
export interface Selection {
  visit: DiaryVisit;
  column: Column;
  mode: "summary" | "move" | "length";
  position: Position;
}

export interface DiaryQuery {
  date: IsoDate;
  view: "week" | null;
  branch: string | null;
  /** Narrows the week to one dentist. */
  dentist: string | null;
}

export function diaryPath({ date, view, branch, dentist }: Partial<DiaryQuery>): string {
  return withQuery(deskPaths.diary, { date, view, branch, dentist });
}

export function positionIn({ branch, date, dentist }: Column, { from, to }: Span): Position {
  return { branch, date, dentist, from, to };
}
