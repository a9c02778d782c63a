import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MINUTE } from "~/domain/time";
import { SendError } from "~/providers/post";
import { nextTryAt, Throttle } from "./throttle";

const down = new SendError("HTTP 503", "Down.", "");

test.each([
  ["formspree", 20, MINUTE],
  ["emailjs", 1, 1000],
])("%s never gets more than %i calls in %i ms", async (channel, calls, per) => {
  const steps = fc.array(fc.tuple(fc.nat(2000), fc.constantFrom(null, null, down)), { minLength: 25, maxLength: 60 });
  await fc.assert(
    fc.property(steps, (all) => {
      const throttle = new Throttle(channel);
      let now = 1e12;
      const times = all.map(([idle, error]) => {
        now += idle + throttle.waitFrom(now + idle);
        throttle.record(error, now);
        return now;
      });
      expect(times.slice(calls).filter((time, index) => time - times[index] <= per)).toEqual([]);
    }),
  );
});

test("waits double up to a quarter of an hour", () => {
  expect([1, 2, 3, 10, 2000].map((attempts) => nextTryAt(down, { attempts, unanswered: 0, dueAt: 0 }, 0))).toEqual([
    2000,
    4000,
    8000,
    15 * MINUTE,
    15 * MINUTE,
  ]);
});

test("a clock that is set back holds nothing up", () => {
  const throttle = new Throttle("emailjs");
  throttle.record(down, 1e12);
  expect(throttle.waitFrom(1e12 - 60 * MINUTE)).toBe(0);
});
