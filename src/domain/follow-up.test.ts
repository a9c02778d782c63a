import * as fc from "fast-check";
import { expect, test } from "vitest";
import { APPOINTMENT_STATUSES } from "./appointment";
import { firstDue, isOpen } from "./follow-up";
import { addDays } from "./time";

const REASONS = { attended: ["recall", "sitting", "nothing"], missed: ["no-show"], confirmed: [], cancelled: [] };

const histories = fc
  .array(fc.tuple(fc.constantFrom(...APPOINTMENT_STATUSES), fc.nat(400), fc.nat(3), fc.integer({ min: 1, max: 12 })), {
    maxLength: 8,
  })
  .map((rows) => {
    const visits = rows.map(([status, day], id) => ({
      id,
      status,
      date: addDays("2027-03-01", day),
      time: 600,
      treatments: ["filling"],
    }));
    const followUps = visits.flatMap(({ id, status, date }) => {
      const reason = REASONS[status][rows[id][2]];
      const untried = { lastBookedId: id, tries: 0, triedAt: null, stoppedAt: null };
      return reason ? { id, appointmentId: id, reason, dueOn: firstDue(reason, date, rows[id][3]), ...untried } : [];
    });
    return { visits, followUps };
  });

const openIn = (visits, all) => all.filter((one) => isOpen(one, visits, all));

test("a patient is due at most one check-up, and at most one other call", async () => {
  await fc.assert(
    fc.property(histories, ({ visits, followUps }) => {
      const recalls = openIn(visits, followUps).map(({ reason }) => reason === "recall");
      expect(new Set(recalls).size).toBe(recalls.length);
    }),
  );
});

test("a booking on or after the day clears every entry, and cancelling it brings them all back", async () => {
  await fc.assert(
    fc.property(histories, ({ visits, followUps }) => {
      const booked = { id: 99, status: "confirmed", date: "2029-06-01", time: 600, treatments: [] };
      expect(openIn([...visits, booked], followUps)).toEqual([]);
      expect(openIn([...visits, { ...booked, status: "cancelled" }], followUps)).toEqual(openIn(visits, followUps));
    }),
  );
});

test("six months from the last of August is the last of February", () => {
  expect(firstDue("recall", "2027-08-31")).toBe("2028-02-29");
});
