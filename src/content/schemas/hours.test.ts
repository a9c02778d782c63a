import * as fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { isOpenFor, nextOpenDay } from "~/domain/appointment-times";
import { availability, openStatus, usualSlots } from "~/domain/availability";
import { addDays, instantAt } from "~/domain/time";
import { locales } from "~/i18n/locales";
import { weeklyHours } from "./hours";

const read = (lines) => v.safeParse(weeklyHours, new Map(Object.entries(lines)));
const DAY = "10 am - 5 pm";

test.each([
  [{ "Mon-Fri": DAY, "1st & 3rd Sat": "10 am - 1 pm" }, "1st and 3rd Sat, 10 AM–1 PM; 2nd, 4th and 5th Sat, Closed"],
  [{ "Mon-Sat": DAY, "2nd, 4th Saturday": "closed" }, "1st, 3rd and 5th Sat, 10 AM–5 PM; 2nd and 4th Sat, Closed"],
  [
    { "Sun, second Sat and Fourth Sat": "off", "Mon-Sat": DAY },
    "1st, 3rd and 5th Sat, 10 AM–5 PM; 2nd and 4th Sat, Closed",
  ],
])("%o is read, and says which days are closed", (lines, saturdays) => {
  expect(locales.en.format.weekLine(read(lines).output)).toBe(`Mon–Fri, 10 AM–5 PM; ${saturdays}; Sun, Closed`);
});

test.each(["6th Sat", "1st & 3rd", "2nd Sat & Sun", "1st, Sat", "alternate Sat"])("%s is refused", (days) => {
  expect(read({ [days]: DAY }).success).toBe(false);
});

test("one Saturday cannot have hours on two lines", () => {
  expect(read({ "1st & 3rd Sat": DAY, "3rd Sat": "closed" }).issues[0].message).toContain("The 3rd Saturday");
});

test("the forms, open-now, the desk and reminders agree with a count of the month's Saturdays", async () => {
  const weeks = fc.subarray([1, 2, 3, 4, 5], { minLength: 1 });
  await fc.assert(
    fc.property(weeks, fc.boolean(), fc.nat(520), (named, opens, weeksOn) => {
      const days = `${named.map((week) => locales.en.format.names.ordinals[week - 1]).join(" & ")} Sat`;
      const hours = read(opens ? { "Mon-Fri": DAY, [days]: DAY } : { "Mon-Sat": DAY, [days]: "closed" }).output;
      const schedule = { officeHours: hours, branches: [{ id: "a", hours }], closures: [], slotMinutes: 60 };
      const date = addDays("2027-01-02", 7 * weeksOn);
      const count = [0, 7, 14, 21, 28].filter((back) => addDays(date, -back).startsWith(date.slice(0, 7))).length;
      const answers = [
        availability(schedule, null, date, instantAt(date)).slots.length > 0,
        openStatus(schedule, "a", instantAt(date, 11 * 60)).open,
        isOpenFor(schedule, { branch: "a", date, time: 11 * 60 }),
        nextOpenDay(schedule, "a", addDays(date, -1)) === date,
      ];
      expect(answers).toEqual(Array(4).fill(named.includes(count) === opens));
    }),
  );
});

test("a time that only one Saturday has is listed on the form", () => {
  const hours = read({ "5th Sat": "8 am - 9 am" }).output;
  expect(usualSlots({ officeHours: hours, branches: [{ id: "a", hours }], slotMinutes: 60 })).toEqual([8 * 60]);
});
