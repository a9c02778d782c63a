import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { DAY } from "~/domain/time";
import { NOON } from "../../tests/support/clock";
import { aRequest, scratchDatabase } from "../../tests/support/store";
import { addRequest, findRequest, findRetried, listRequests } from "./requests";
import { requests } from "./schema";

const KEY = "0123456789abcdef";

test("a saved request reads back whole, by its token and not by its ID", () => {
  const { db } = scratchDatabase();
  const request = aRequest({ name: "मीरा", message: "'); DROP TABLE requests; --", time: 0 });
  const stored = addRequest(db, request, KEY, NOON);
  expect(stored).toMatchObject({ ...request, createdAt: NOON, status: "new", appointment: null, revision: 0 });
  expect(stored.token).toMatch(/^[0-9a-f]{32}$/);
  expect(findRequest(db, "token", stored.token)).toEqual(stored);
  expect(findRequest(db, "token", stored.id)).toBeNull();
});

test("the same key and answers are one request while it is open and under a day old", () => {
  const { db } = scratchDatabase();
  const stored = addRequest(db, aRequest(), KEY, NOON);
  expect(findRetried(db, aRequest({ name: "MEERA JOSHI" }), KEY, NOON + DAY - 1)).toEqual(stored);
  expect(findRetried(db, aRequest({ name: "Kabir Joshi" }), KEY, NOON)).toBeNull();
  expect(findRetried(db, aRequest(), `${KEY}0`, NOON)).toBeNull();
  expect(findRetried(db, aRequest(), KEY, NOON + DAY)).toBeNull();
  db.update(requests).set({ status: "cancelled" }).where(eq(requests.id, stored.id)).run();
  expect(findRetried(db, aRequest(), KEY, NOON)).toBeNull();
});

test("the list runs oldest first across its pages", () => {
  const { db } = scratchDatabase();
  const names = Array.from({ length: 501 }, (_, index) => `Patient ${index}`);
  db.transaction(() => names.map((name) => addRequest(db, aRequest({ name }), KEY, NOON)));
  expect(Array.from(listRequests(db), ({ name }) => name)).toEqual(names);
});
