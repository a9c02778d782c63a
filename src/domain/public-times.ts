// All that a patient's page may learn of the diary: which of the offered times are free, and never why.
import { availability, bookingRange, WINDOWS, windowOf } from "./availability";
import { type Diary, dentistsFor, diaryDay, isFree, type Wish } from "./diary";
import { DAYS_SEARCHED } from "./free-times";
import { addDays, type Instant, type IsoDate, type Minutes } from "./time";

const MOST_EARLIEST = 4;

export interface PublicTimes {
  /** The first free time of each morning or evening that has one. */
  earliest: { date: IsoDate; time: Minutes }[];
  /** On the date that was asked about. */
  taken: Minutes[];
}

export interface TimesQuestion {
  /** Null is any. */
  branch: string | null;
  date: IsoDate | null;
  wishes: Wish[];
  /** The time that she has now, which is no use as a suggestion. */
  own?: { date: IsoDate; time: Minutes } | null;
}

/** A date's offered times, and a test of whether some branch that offers one has it free. */
function offeredOn(
  diary: Diary,
  { branch, wishes: asked }: TimesQuestion,
  date: IsoDate,
  now: Instant,
): { slots: Minutes[]; isFreeAt(time: Minutes): boolean } {
  const { schedule } = diary;
  // A preferred dentist who does not do the treatment will not be the one who is booked.
  const wishes = asked.map((wish) => {
    const able = dentistsFor(diary.dentists, diary.treatments, wish.treatments);
    return able.some(({ id }) => id === wish.dentist) ? wish : { ...wish, dentist: null };
  });
  const { slots, placeByPhone } = availability(schedule, branch, date, now);
  const days = schedule.branches
    .filter(({ id }) => id === (branch ?? id))
    .map(({ id }) => ({ day: diaryDay(diary, id, date), own: availability(schedule, id, date, now).slots }));
  return {
    // Where staff will call to say where, the diary cannot tell either way.
    slots: placeByPhone ? [] : slots,
    isFreeAt: (time) => days.some(({ day, own }) => own.includes(time) && isFree(day, time, wishes)),
  };
}

/** Reads the diary a day at a time, and no further than it must. */
export function publicTimes(diaryOn: (date: IsoDate) => Diary, question: TimesQuestion, now: Instant): PublicTimes {
  const earliest: PublicTimes["earliest"] = [];
  for (let ahead = 0; ahead < DAYS_SEARCHED && earliest.length < MOST_EARLIEST; ahead++) {
    const date = addDays(bookingRange(now).first, ahead);
    const { slots, isFreeAt } = offeredOn(diaryOn(date), question, date, now);
    const own = question.own?.date === date ? question.own.time : null;
    for (const window of WINDOWS) {
      const time = slots.find((slot) => windowOf(slot) === window && slot !== own && isFreeAt(slot));
      if (time !== undefined) earliest.push({ date, time });
    }
  }
  const asked = question.date && offeredOn(diaryOn(question.date), question, question.date, now);
  return {
    earliest: earliest.slice(0, MOST_EARLIEST),
    taken: asked ? asked.slots.filter((slot) => !asked.isFreeAt(slot)) : [],
  };
}
