import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isOpenFor, stillFits } from "./appointment-times";
import { availability, openStatus, windowSpans } from "./availability";
import { addDays, HOUR, instantAt } from "./time";

const span = (from, to) => ({ from: from * 60, to: to * 60 });
const week = (usual, sunday = []) => [...Array(6).fill(usual), sunday];
const split = [span(10, 15), span(18, 21)];
const schedule = {
  slotMinutes: 60,
  offerClosingTime: true,
  officeHours: week(split, [span(11, 14)]),
  branches: [
    { id: "itwari", hours: week(split) },
    { id: "jaripatka", hours: week([span(19, 22)]) },
  ],
  closures: [],
};
const MONDAY = "2027-03-01";
const SUNDAY = "2027-03-07";
const DAWN = instantAt(MONDAY, 6 * 60);
const closed = (...closures) => ({
  ...schedule,
  closures: closures.map((one) => ({ branch: null, hours: null, firstDay: MONDAY, lastDay: SUNDAY, ...one })),
});
const hoursOf = (branch, date, now = DAWN, clinic = schedule) =>
  availability(clinic, branch, date, now).slots.map((slot) => slot / 60);

test("slots follow the weekday and the branch", () => {
  expect(hoursOf(null, MONDAY)).toEqual([10, 11, 12, 13, 14, 15, 18, 19, 20, 21]);
  expect(hoursOf("jaripatka", MONDAY)).toEqual([19, 20, 21]);
  expect(hoursOf(null, SUNDAY)).toEqual([11, 12, 13, 14]);
  expect(hoursOf("itwari", SUNDAY)).toEqual([]);
  expect([MONDAY, SUNDAY].map((date) => availability(schedule, null, date, DAWN).placeByPhone)).toEqual([false, true]);
});

test("a slot needs an hour's notice, and lies within three months", () => {
  expect(hoursOf(null, MONDAY, instantAt(MONDAY, 19 * 60))).toEqual([20, 21]);
  expect(hoursOf(null, MONDAY, instantAt(MONDAY, 19 * 60) + 1)).toEqual([21]);
  expect(["2027-02-27", "2027-06-01", "2027-06-02"].map((date) => hoursOf(null, date).length)).toEqual([0, 10, 0]);
});

test("closing for part of a day takes out only that part", () => {
  expect(hoursOf("itwari", MONDAY, DAWN, closed({ hours: span(12, 15) }))).toEqual([10, 11, 18, 19, 20, 21]);
});

test("closing both branches, one by one, closes Sunday too", () => {
  expect(hoursOf(null, SUNDAY, DAWN, closed({ branch: "itwari" }))).toHaveLength(4);
  expect(hoursOf(null, SUNDAY, DAWN, closed({ branch: "itwari" }, { branch: "jaripatka" }))).toEqual([]);
});

test("morning and evening take their times from the real hours", () => {
  expect(windowSpans(schedule, null, "morning", null)).toEqual([span(10, 15)]);
  expect(windowSpans(schedule, null, "evening", null)).toEqual([span(18, 22)]);
  expect(windowSpans(schedule, "jaripatka", "morning", null)).toEqual([]);
});

test("a branch says until when it is open, or when it opens next", () => {
  expect(openStatus(schedule, "itwari", instantAt(MONDAY, 18 * 60))).toEqual({ open: true, until: 21 * 60 });
  expect(openStatus(schedule, "itwari", instantAt(MONDAY, 15 * 60)).next).toEqual({ date: MONDAY, minutes: 18 * 60 });
  expect(openStatus(closed({}), "itwari", DAWN).next).toEqual({ date: "2027-03-08", minutes: 10 * 60 });
});

const day = fc.nat(20).map((days) => addDays(MONDAY, days));
const closure = fc.record({
  branch: fc.constantFrom(null, "itwari", "jaripatka"),
  firstDay: day,
  lastDay: day,
  hours: fc.option(
    fc.tuple(fc.nat(20), fc.integer({ min: 1, max: 4 })).map(([from, length]) => span(from, from + length)),
  ),
});

test("a slot is never too soon, outside its branch's hours or in a closure", async () => {
  await fc.assert(
    fc.property(
      fc.array(closure),
      fc.constantFrom(...schedule.branches),
      day,
      fc.nat(48 * HOUR),
      (closures, branch, date, later) => {
        const now = DAWN + later;
        const { slots } = availability({ ...schedule, closures }, branch.id, date, now);
        const shut = closures.filter(
          (one) => [null, branch.id].includes(one.branch) && one.firstDay <= date && date <= one.lastDay,
        );
        const wrong = slots.filter(
          (slot) =>
            instantAt(date, slot) < now + HOUR ||
            !branch.hours[0].some(({ from, to }) => from <= slot && slot <= to) ||
            shut.some(({ hours }) => !hours || (hours.from <= slot && slot < hours.to)),
        );
        expect(wrong).toEqual([]);
      },
    ),
  );
});

test("no preference offers every time that some branch offers", async () => {
  await fc.assert(
    fc.property(fc.array(closure), day, (closures, date) => {
      const [any, ...each] = [null, "itwari", "jaripatka"].map((branch) =>
        hoursOf(branch, date, DAWN, { ...schedule, closures }),
      );
      expect(any).toEqual(expect.arrayContaining(each.flat()));
    }),
  );
});

test("unless closing time is offered, the slots are the visits that end by then", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 5, max: 180 }), (slotMinutes) => {
      const { slots } = availability({ ...schedule, slotMinutes, offerClosingTime: false }, "jaripatka", MONDAY, DAWN);
      const spare = 22 * 60 - (slots.at(-1) + slotMinutes);
      expect([slots[0], spare >= 0, spare < slotMinutes]).toEqual([19 * 60, true, true]);
    }),
  );
});

test("a visit booked at closing time stands once that time is no longer offered", () => {
  const strict = { ...schedule, offerClosingTime: false };
  const visit = { branch: "itwari", date: MONDAY, time: 21 * 60, byArrangement: false };
  expect([isOpenFor(strict, visit), stillFits(strict, visit)]).toEqual([false, true]);
  expect(stillFits({ ...closed({}), offerClosingTime: false }, visit)).toBe(false);
});
