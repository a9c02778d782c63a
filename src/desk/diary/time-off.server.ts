// What closures and leave have in common: their days, and the visits that they strand.
import { listStranded, timeOffFrom } from "~/actions/stranded";
import type { DeskContext } from "~/desk/context.server";
import { readClockTime, readComingDay } from "~/domain/appointment-times";
import type { Diary, Leave } from "~/domain/diary";
import type { Span } from "~/domain/hours";
import type { StoredRequest } from "~/domain/stored-request";
import { momentAt } from "~/domain/time";

export function timeOffOf({ server, db, now }: DeskContext): Diary {
  return timeOffFrom(db, server.site(), momentAt(now).date);
}

/** Soonest first. */
export function appointmentsToMove({ server, db, now }: DeskContext): StoredRequest[] {
  return listStranded(db, server.site(), now);
}

function readHours({ answers }: DeskContext): Span | null {
  if (!answers.line("from") && !answers.line("to")) return null;
  const from = readClockTime(answers, "from");
  const to = readClockTime(answers, "to");
  if (from === null || to === null) return null;
  return from < to ? { from, to } : answers.refuse("to", "It must end after it starts.");
}

/** The fields of DaysOffFields. */
export function readDaysOff(context: DeskContext): Omit<Leave, "dentist"> | null {
  const { answers } = context;
  const firstDay = readComingDay(answers, "firstDay", context);
  const lastDay = answers.line("lastDay") ? readComingDay(answers, "lastDay", context) : firstDay;
  if (firstDay && lastDay && lastDay < firstDay) answers.refuse("lastDay", "The last day cannot be before the first.");
  const hours = readHours(context);
  return firstDay && lastDay ? { firstDay, lastDay, hours } : null;
}
