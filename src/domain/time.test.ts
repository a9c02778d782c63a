import * as fc from "fast-check";
import { expect, test } from "vitest";
import { locales } from "~/i18n/locales";
import { slotValue } from "./formats";
import { parseDate, parseEmail, parseTime } from "./parse";
import { addDays, addMonths, instantAt, momentAt, weekdayOf } from "./time";

const instant = fc.integer({ min: Date.UTC(2020, 0), max: Date.UTC(2060, 0) });
const date = instant.map((now) => momentAt(now).date);

test("India's date and time agree with Intl's", async () => {
  const india = new Intl.DateTimeFormat("sv", { timeZone: "Asia/Kolkata", dateStyle: "short", timeStyle: "short" });
  await fc.assert(
    fc.property(instant, (now) => {
      const [day, time] = india.format(now).split(" ");
      expect(momentAt(now)).toEqual({ date: day, minutes: parseTime(time) });
      expect(instantAt(day, parseTime(time))).toBe(now - (now % 60_000));
    }),
  );
});

test.each([
  ["2026-11-30", "2027-02-28"],
  ["2027-11-30", "2028-02-29"],
  ["2027-03-10", "2027-06-10"],
])("three months after %s is %s", (from, to) => {
  expect(addMonths(from, 3)).toBe(to);
});

test("the weekday moves with the date", async () => {
  expect(weekdayOf("2027-03-01")).toBe(0);
  await fc.assert(
    fc.property(date, fc.nat(400), (day, days) => weekdayOf(addDays(day, days)) === (weekdayOf(day) + days) % 7),
  );
});

test("a date or time reads back from how it is written", async () => {
  const { format } = locales.en;
  await fc.assert(
    fc.property(date, fc.nat(24 * 60 - 1), (day, minutes) => {
      expect([parseDate(day), parseDate(format.date(day))]).toEqual([{ date: day }, { date: day }]);
      expect([parseTime(slotValue(minutes)), parseTime(format.time(minutes))]).toEqual([minutes, minutes]);
    }),
  );
});

test.each([
  ["March 10th, 2027", { date: "2027-03-10" }],
  [" 10-MAR-2027 ", { date: "2027-03-10" }],
  ["२५/०३/२०२७", { date: "2027-03-25" }],
  ["3/3/2027", { date: "2027-03-03" }],
  ["03/04/2027", { problem: "ambiguous" }],
  ["30 February 2027", { problem: "impossible" }],
  ["soon", { problem: "unreadable" }],
])("the date %s", (text, reading) => {
  expect(parseDate(text)).toEqual(reading);
});

test.each([
  ["6.30 p.m.", 1110],
  ["12 am", 0],
  ["Noon", 720],
  ["6", null],
  ["13 pm", null],
  ["25:00", null],
])("the time %s", (text, minutes) => {
  expect(parseTime(text)).toBe(minutes);
});

test.each([
  [" D'Souza@Example.COM ", "d'souza@example.com"],
  ["asha@example", null],
  ["a@example.com, b@example.com", null],
  ["a@example.com\nBcc: b@example.com", null],
])("the e-mail %s", (text, email) => {
  expect(parseEmail(text)).toBe(email);
});
