import * as fc from "fast-check";
import { expect, test } from "vitest";
import { dayScale } from "./day-scale";

test("10 AM to 10 PM is marked every two hours", () => {
  const { ticks } = dayScale([
    { from: 600, to: 900 },
    { from: 1140, to: 1320 },
  ]);
  expect(ticks.map((tick) => tick / 60)).toEqual([10, 12, 14, 16, 18, 20, 22]);
});

test("any hours fit on a scale that stays within the day", async () => {
  const span = fc
    .uniqueArray(fc.integer({ min: 0, max: 1440 }), { minLength: 2, maxLength: 2 })
    .map((ends) => ({ from: Math.min(...ends), to: Math.max(...ends) }));
  await fc.assert(
    fc.property(fc.array(span, { minLength: 1 }), (spans) => {
      const { from, to, ticks } = dayScale(spans);
      expect(spans.every((one) => one.from >= from && one.to <= to)).toBe(true);
      expect(ticks.every((tick) => tick % 60 === 0 && tick >= 0 && tick <= 1440)).toBe(true);
      expect([ticks[0], ticks.at(-1)]).toEqual([from, to]);
      expect(ticks.length).toBeLessThanOrEqual(7);
    }),
  );
});
