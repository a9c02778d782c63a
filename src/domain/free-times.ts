// Finding free times, by the rule in diary.ts.
import type { AppointmentTime } from "./appointment";
import { type Diary, type DiaryDay, diaryDay, isFree, isStated, spanOf, type Wish } from "./diary";
import { addDays, type Instant, type IsoDate, instantAt, type Minutes } from "./time";

/** Far enough to find a specialist who comes once a month. */
export const DAYS_SEARCHED = 45;
const MOST_ON_THE_DAY = 3;
const MOST_SUGGESTED = 5;

/** The times that the forms offer, and those at which a visit ends or a dentist arrives. */
export function likelyStarts({ opening, visits, dentists, branch, diary }: DiaryDay): Minutes[] {
  const { slots, spans } = opening.usual;
  const ends = visits.filter((visit) => visit.branch === branch).map((visit) => spanOf(visit, diary.schedule).to);
  const arrivals = dentists.flatMap(({ hours, leave }) => [
    ...(hours ?? []).map(({ from }) => from),
    ...leave.map(({ to }) => to),
  ]);
  const others = isStated(diary) ? [...ends, ...arrivals] : [];
  const within = others.filter((time) => spans.some(({ from, to }) => from <= time && time < to));
  return [...new Set([...slots, ...within])].sort((a, b) => a - b);
}

/** The free ones nearest to the time that was wanted: a few on its day, then the nearest on each later day. */
export function nearestFree(
  diary: Diary,
  wanted: { branches: string[]; date: IsoDate; time: Minutes },
  wishes: Wish[],
  now: Instant,
): AppointmentTime[] {
  const found: AppointmentTime[] = [];
  for (let ahead = 0; ahead < DAYS_SEARCHED && found.length < MOST_SUGGESTED; ahead++) {
    const date = addDays(wanted.date, ahead);
    const free = wanted.branches.flatMap((branch) => {
      const day = diaryDay(diary, branch, date);
      const times = likelyStarts(day).filter((time) => instantAt(date, time) >= now && isFree(day, time, wishes));
      return times.map((time) => ({ branch, date, time }));
    });
    free.sort((a, b) => Math.abs(a.time - wanted.time) - Math.abs(b.time - wanted.time));
    found.push(...free.slice(0, ahead === 0 ? MOST_ON_THE_DAY : 1));
  }
  return found;
}
