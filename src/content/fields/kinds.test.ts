import * as fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { mapPlace, phone, webAddress } from "~/content/schemas/contact";
import { span, weeklyHours } from "~/content/schemas/hours";
import { date, number, price, yesNo } from "./kinds";

const week = (lines) => new Map(Object.entries(lines));
const hours = (from, to) => ({ from: from * 60, to: to * 60 });

test.each([
  [price, ["₹1,500", "Rs. 1500/-", "1500", "₹ १,५००", "1500.00", "1,500 rupees"], 1500],
  [date, ["20 November 2024", "2024-11-20", "20/11/2024", "Nov 20, 2024"], "2024-11-20"],
  [yesNo, ["yes", "Yes ", "TRUE", "on"], true],
  [phone, ["+919000000001", "09000000001", "90000 00001"], "+91-9000000001"],
  [webAddress, ["www.example.com/a", "https://www.example.com/a"], "https://www.example.com/a"],
  [span, ["10 am - 3 pm", "10:00-15:00", "10AM to 3.00 P.M.", "10–3 pm", "१०:०० - १५:००"], hours(10, 15)],
  [span, ["12 am - 12 am", "00:00 - midnight"], hours(0, 24)],
  [mapPlace, ["43WQ+8C Nagpur", " 43WQ+8C  Nagpur"], "43WQ+8C Nagpur"],
  [span, ["6-9 pm", "6:00 - 9:00 pm", "18:00 - 9 pm"], hours(18, 21)],
  [span, ["6 pm - midnight", "6 pm - 12 am", "18:00-24:00"], hours(18, 24)],
])("spellings of one value agree (%#)", (field, spellings, value) => {
  expect(spellings.map((typed) => v.parse(field, typed))).toEqual(spellings.map(() => value));
});

test.each([
  [price, "1.500"],
  [price, "15,00"],
  [number(1, 5), "4,9"],
  [date, "03/04/2027"],
  [webAddress, "javascript:alert(1)"],
  [span, "6 - 9"],
  [span, "6:00 - 9:00"],
  [span, "10:00 - 3:00"],
  [span, "10 am - 3"],
  [span, "10 pm - 3 pm"],
  [span, "10 am - 12 am"],
  [span, "12:30 A.M. - 2 pm"],
  [mapPlace, "https://maps.app.goo.gl/abc123"],
  [mapPlace, "maps.app.goo.gl/abc123"],
  [weeklyHours, week({ "Mon-Sat": "6-9 pm", Sat: "closed" })],
  [weeklyHours, week({ Someday: "6-9 pm" })],
])("an unclear value is refused (%#)", (field, typed) => {
  expect(v.safeParse(field, typed).issues).toHaveLength(1);
});

test("days may be listed, or run past Sunday", () => {
  const read = v.parse(
    weeklyHours,
    week({ "Saturday to Monday": "6-9 pm and 10-11 am", "Tues & Thurs": ["6-9 pm"], Wed: "Closed" }),
  );
  const both = [hours(10, 11), hours(18, 21)];
  expect(read).toEqual([both, [hours(18, 21)], [], [hours(18, 21)], [], both, both]);
});

test("any span reads the same on either clock", async () => {
  const minutes = fc.integer({ min: 60, max: 1439 });
  const two = (value) => String(value).padStart(2, "0");
  const clocks = [
    (time) => `${two(Math.floor(time / 60))}:${two(time % 60)}`,
    (time) => `${Math.floor(time / 60) % 12 || 12}.${two(time % 60)} ${time < 720 ? "am" : "PM"}`,
  ];
  await fc.assert(
    fc.property(minutes, minutes, (from, to) => {
      fc.pre(from < to);
      for (const clock of clocks) expect(v.parse(span, `${clock(from)} - ${clock(to)}`)).toEqual({ from, to });
    }),
  );
});
