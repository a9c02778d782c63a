import * as fc from "fast-check";
import { expect, test } from "vitest";
import { NOON } from "../../tests/support/clock";
import { aRequest } from "../../tests/support/store";
import { startOf } from "./appointment";
import { applyChange, patientMay, possibleActions } from "./changes";
import { isBooked, isUnanswered } from "./stored-request";
import { DAY, HOUR } from "./time";

const VISIT = { branch: "itwari", date: "2027-03-10", time: 18 * 60 };
const SCHEDULE = { branches: [], officeHours: [], closures: [], slotMinutes: 60 };
const BOOK = { action: "confirmed", appointment: VISIT };
const fresh = (changes = {}) => ({
  ...aRequest(changes),
  ...{ createdAt: NOON, status: "new", appointment: null, revision: 0, version: 0 },
  ...{ promiseKept: null, flag: null },
});
const stored = ({ request, booked }) => ({ ...request, appointment: booked });
const after = (request, ...changes) =>
  changes.reduce((one, change) => stored(applyChange(one, change, SCHEDULE, NOON)), request);

test("whatever staff do, a booked request has a visit, mail has a revision of its own, and a slip can be undone", async () => {
  await fc.assert(
    fc.property(fc.constantFrom("exact", "contact"), fc.array(fc.nat(), { maxLength: 25 }), (form, picks) => {
      let request = fresh({ form });
      for (const pick of picks) {
        const changes = [BOOK, ...possibleActions(request).map((action) => ({ action }))];
        const changed = applyChange(request, changes[pick % changes.length], SCHEDULE, NOON);
        const [next, tell] = [stored(changed), changed.tell];
        expect(next.version).toBe(request.version + 1);
        if (isBooked(next)) expect(next.appointment).toMatchObject({ ...VISIT, status: next.status });
        else expect(next.appointment?.status ?? "cancelled").toBe("cancelled");
        if (isUnanswered(next)) expect(next.appointment).toBeNull();
        if (tell.length > 0) expect(next.revision).toBe(request.revision + 1);
        if (next.status !== "new") expect(possibleActions(next)).toContain("new");
        request = next;
      }
    }),
  );
});

test("an unanswered call cannot undo a booking", () => {
  expect(possibleActions(after(fresh(), BOOK))).not.toContain("no-answer");
});

test.each([
  ["no-answer", DAY, {}, true],
  ["declined", DAY + 1, {}, false],
  ["note", HOUR, {}, null],
  ["declined", 2 * DAY, { suspectedSpam: true }, null],
  ["patient-cancelled", HOUR, {}, null],
  ["patient-cancelled", 2 * DAY, {}, false],
])("%s after %d ms, %o: the promise is kept: %s", (action, wait, changes, kept) => {
  expect(applyChange(fresh(changes), { action }, SCHEDULE, NOON + wait).request.promiseKept).toBe(kept);
});

test("a patient can change a visit until exactly 24 hours before it", () => {
  const booked = after(fresh(), BOOK);
  const may = [DAY, DAY - 1, 1, 0].map((before) => patientMay(booked, startOf(VISIT) - before));
  expect(may).toEqual(["change", "call", "call", "nothing"]);
});
