import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { DAY } from "~/domain/time";
import { NOON } from "../../tests/support/clock";
import { aRequest, scratchDatabase } from "../../tests/support/store";
import { findByToken, listRequests, saveRequest } from "./requests";
import { requests } from "./schema";

test("a saved request reads back whole, by its token and not by its ID", () => {
  const { db } = scratchDatabase();
  const request = aRequest({ name: "मीरा", message: "'); DROP TABLE requests; --", time: 0 });
  const { stored } = saveRequest(db, request, NOON);
  expect(stored).toMatchObject({ ...request, createdAt: NOON, status: "new", visit: null, revision: 0 });
  expect(stored.token).toMatch(/^[0-9a-f]{32}$/);
  expect(findByToken(db, stored.token)).toEqual(stored);
  expect(findByToken(db, stored.id)).toBeNull();
});

test("the same answers are one request while it is open and under a day old", () => {
  const { db } = scratchDatabase();
  const { stored } = saveRequest(db, aRequest(), NOON);
  expect(saveRequest(db, aRequest({ name: "MEERA JOSHI" }), NOON + DAY - 1)).toEqual({ stored, isNew: false });
  expect(saveRequest(db, aRequest({ name: "Kabir Joshi" }), NOON).isNew).toBe(true);

  const next = saveRequest(db, aRequest(), NOON + DAY);
  expect(next.isNew).toBe(true);
  db.update(requests).set({ status: "cancelled" }).where(eq(requests.id, next.stored.id)).run();
  expect(saveRequest(db, aRequest(), NOON + DAY).isNew).toBe(true);
});

test("the list runs oldest first across its pages", () => {
  const { db } = scratchDatabase();
  const names = Array.from({ length: 501 }, (_, index) => `Patient ${index}`);
  db.transaction(() => names.map((name) => saveRequest(db, aRequest({ name }), NOON)));
  expect(Array.from(listRequests(db), ({ name }) => name)).toEqual(names);
});
