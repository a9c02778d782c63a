import * as fc from "fast-check";
import { expect, test } from "vitest";
import { diaryDay, isFree, placeAll, usualMinutes, workingSpans } from "./diary";
import { nearestFree } from "./free-times";
import { mergeSpans } from "./hours";
import { instantAt } from "./time";

const DATE = "2027-03-10";
const IDS = ["a", "b", "c"];
const option = (id) => ({ id, label: id });
const TREATMENTS = {
  exact: [{ options: ["filling", "braces", "aligners"].map(option) }],
  services: [
    { id: "ortho", exact: "braces", quick: "straight" },
    { id: "clear", exact: "aligners", quick: "straight" },
  ],
};
const daily = (spans) => Array(7).fill(mergeSpans(spans));

const span = fc
  .tuple(fc.nat(20), fc.integer({ min: 1, max: 16 }))
  .map(([at, long]) => ({ from: 600 + at * 15, to: 600 + (at + long) * 15 }));
const time = fc.nat(60).map((step) => 600 + step * 5);
const minutes = fc.constantFrom(10, 15, 45, 90);
const branch = fc.constantFrom("here", "here", "there");
const treatments = fc.constantFrom(["filling"], ["braces"]);
const someone = fc.constantFrom(...IDS, null);

const clinics = fc
  .record({
    open: fc.array(span, { minLength: 1, maxLength: 3 }),
    closed: fc.array(span, { maxLength: 1 }),
    chairs: fc.option(fc.integer({ min: 1, max: 3 })),
    team: fc.array(
      fc.record({
        worksAt: fc.array(fc.record({ branch, hours: fc.option(fc.array(span, { maxLength: 2 }).map(daily)) }), {
          maxLength: 2,
        }),
        treatments: fc.subarray(["filling", "braces"]),
      }),
      { maxLength: 3 },
    ),
    leave: fc.array(fc.record({ dentist: fc.constantFrom(...IDS), hours: fc.option(span) }), { maxLength: 1 }),
    visits: fc.array(fc.record({ branch, time, minutes, dentist: someone, treatments }), { maxLength: 5 }),
  })
  .map(({ open, closed, chairs, team, leave, visits }) => ({
    schedule: {
      officeHours: daily(open),
      branches: ["here", "there"].map((id) => ({ id, hours: daily(open) })),
      closures: closed.map((hours) => ({ branch: null, firstDay: DATE, lastDay: DATE, hours })),
      slotMinutes: 30,
      offerClosingTime: false,
    },
    treatments: TREATMENTS,
    dentists: team.map((one, index) => ({ id: IDS[index], name: IDS[index], ...one })),
    chairs: chairs ? { here: chairs } : {},
    lengths: { filling: 20, braces: 40, aligners: 25 },
    leave: leave.map((one) => ({ ...one, firstDay: DATE, lastDay: DATE })),
    visits: visits.map((one, index) => ({ ...one, id: `v${index}`, date: DATE })),
  }));

const holds = (spans, minute) => spans.some(({ from, to }) => from <= minute && minute < to);
const minutesOf = (from, count) => Array.from({ length: count }, (_, step) => from + step);
const isOpen = ({ schedule }, minute) =>
  holds(schedule.branches[0].hours[0], minute) &&
  !holds(
    schedule.closures.map(({ hours }) => hours),
    minute,
  );
const isIn = ({ leave }, { id, worksAt }, minute, at = "here") =>
  (worksAt.length === 0 || worksAt.some(({ branch, hours }) => branch === at && (!hours || holds(hours[0], minute)))) &&
  !leave.some(({ dentist, hours }) => dentist === id && (!hours || holds([hours], minute)));

/** The rule as a receptionist would check it: one minute at a time. */
function modelSaysFree(diary, start, wish) {
  const all = minutesOf(start, wish.minutes);
  const during = (minute) => diary.visits.filter((one) => one.time <= minute && minute < one.time + one.minutes);
  const here = (minute) => during(minute).filter((one) => one.branch === "here");
  const chairs = diary.chairs.here ?? (diary.dentists.length > 0 ? 99 : 1);
  if (!all.every((minute) => isOpen(diary, minute) && here(minute).length < chairs)) return false;
  if (diary.dentists.length === 0) return true;

  const isBusy = (one, minute) => during(minute).some(({ dentist }) => dentist === one.id);
  const firstOf = (...lists) => lists.find((list) => list.length > 0) ?? [];
  const ableFor = ([treatment]) =>
    firstOf(
      diary.dentists.filter(({ treatments }) => treatments.length === 0 || treatments.includes(treatment)),
      diary.dentists,
    );
  function takersOf(visit) {
    const whole = minutesOf(visit.time, visit.minutes);
    const there = ableFor(visit.treatments).filter((one) => whole.every((at) => isIn(diary, one, at, visit.branch)));
    return firstOf(
      there.filter((one) => !whole.some((at) => isBusy(one, at))),
      there,
    );
  }
  // Tries every way of handing out dentists.
  const served = ([takers, ...rest], used) =>
    takers
      ? Math.max(
          served(rest, used),
          ...takers.map((one) => (used.includes(one) ? 0 : 1 + served(rest, [...used, one]))),
        )
      : 0;
  const undecided = diary.visits.filter(({ dentist }) => !diary.dentists.some(({ id }) => id === dentist));
  const takers = new Map(undecided.map((visit) => [visit, takersOf(visit)]));
  function isSpare(one, minute) {
    const waiting = during(minute).flatMap((visit) => (takers.has(visit) ? [takers.get(visit)] : []));
    return served(waiting, [one]) === served(waiting, []);
  }
  const chosen = diary.dentists.filter(({ id }) => id === wish.dentist);
  return firstOf(chosen, ableFor(wish.treatments)).some((one) =>
    all.every((minute) => isIn(diary, one, minute) && !isBusy(one, minute) && isSpare(one, minute)),
  );
}

const wishes = fc.record({ treatments, minutes, dentist: someone });

test("a time is free exactly when a minute-by-minute model says so", async () => {
  const answers = new Set();
  const property = fc.property(clinics, wishes, (diary, wish) => {
    const day = diaryDay(diary, "here", DATE);
    const starts = minutesOf(0, 30).map((step) => 590 + step * 10);
    const said = starts.map((start) => isFree(day, start, [wish]));
    expect(said).toEqual(starts.map((start) => modelSaysFree(diary, start, wish)));
    for (const one of said) answers.add(one);
  });
  await fc.assert(property, { numRuns: 500 });
  expect(answers.size).toBe(2);
});

test("a dentist's working time is the model's, and every suggestion is free for each person in turn", async () => {
  const property = fc.property(
    clinics,
    fc.array(wishes, { minLength: 1, maxLength: 3 }),
    time,
    (diary, family, wanted) => {
      const day = diaryDay(diary, "here", DATE);
      const all = minutesOf(570, 600);
      for (const dentist of diary.dentists)
        expect(all.filter((one) => holds(workingSpans(day, dentist.id), one))).toEqual(
          all.filter((one) => isOpen(diary, one) && isIn(diary, dentist, one)),
        );
      const found = nearestFree(diary, { branches: ["here"], date: DATE, time: wanted }, family, instantAt(DATE, 660));
      for (const { time } of found.filter(({ date }) => date === DATE)) {
        const placed = placeAll(day, time, family);
        const starts = family.map((_, index) => family.slice(0, index).reduce((sum, one) => sum + one.minutes, time));
        expect([time >= 660, placed.map((one) => one.time)]).toEqual([true, starts]);
        expect(family.every((wish, index) => modelSaysFree(diary, starts[index], wish))).toBe(true);
      }
      expect(found.length).toBeLessThanOrEqual(5);
    },
  );
  await fc.assert(property, { numRuns: 100 });
});

test.each([
  [["filling"], 20],
  [["ortho"], 40],
  [["straight"], 25],
  [["filling", "braces"], 60],
  [["filling", "unknown"], 30],
  [[], 30],
])("%o usually takes %i minutes", async (treatments, expected) => {
  expect(usualMinutes((await fc.sample(clinics, { numRuns: 1 }))[0], treatments)).toBe(expected);
});
