// Whether a time that someone has given up suits a patient who would come earlier.
import { type AppointmentTime, startOf } from "./appointment";
import { NOTICE_MINUTES } from "./availability";
import { type DiaryDay, isFree, spanOf, usualMinutes, type Wish } from "./diary";
import { likelyStarts } from "./free-times";
import { overlaps } from "./hours";
import { type Instant, MINUTE, type Minutes } from "./time";

export interface FreedTime extends AppointmentTime {
  minutes: Minutes | null;
  /** When it was given up. */
  at: Instant;
}

/** The free starts that would use a freed time, its own first. A longer visit may have to start before it. */
export function startsIn(day: DiaryDay, freed: FreedTime, wishes: Wish[], now: Instant): AppointmentTime[] {
  const { branch, date } = freed;
  const gap = spanOf(freed, day.diary.schedule);
  const length = wishes.reduce((sum, wish) => sum + (wish.minutes ?? usualMinutes(day.diary, wish.treatments)), 0);
  return [...new Set([freed.time, ...likelyStarts(day)])]
    .filter((from) => overlaps({ from, to: from + length }, gap))
    .map((time) => ({ branch, date, time }))
    .filter((start) => startOf(start) >= now + NOTICE_MINUTES * MINUTE && isFree(day, start.time, wishes));
}
