// Whether a time that someone has given up suits a patient who would come earlier.
import { type AppointmentTime, startOf } from "./appointment";
import { NOTICE_MINUTES } from "./availability";
import { type DiaryDay, isFree, placeAll, spanOf, type Wish } from "./diary";
import { likelyStarts } from "./free-times";
import { overlaps } from "./hours";
import { type Instant, MINUTE, type Minutes } from "./time";

export interface FreedTime extends AppointmentTime {
  minutes: Minutes | null;
  /** When it was given up. */
  at: Instant;
}

/** A free start before her own visit that uses the freed time. A longer visit may have to start before that. */
export function earlierStart(
  day: DiaryDay,
  freed: FreedTime,
  own: AppointmentTime,
  wishes: Wish[],
  now: Instant,
): AppointmentTime | null {
  const { branch, date } = freed;
  const gap = spanOf(freed, day.diary.schedule);
  const length = placeAll(day, freed.time, wishes).reduce((sum, { minutes }) => sum + minutes, 0);
  const time = [freed.time, ...likelyStarts(day)].find((from) => {
    const start = startOf({ branch, date, time: from });
    const isInTime = start >= now + NOTICE_MINUTES * MINUTE && start < startOf(own);
    return isInTime && overlaps({ from, to: from + length }, gap) && isFree(day, from, wishes);
  });
  return time === undefined ? null : { branch, date, time };
}
