import { expect, test } from "vitest";
import { crashDrill } from "../bench/crash-drill.js";

test("kills and a mail outage lose no acknowledged request or desk action", async () => {
  const result = await crashDrill({ requests: 200, clients: 10, kills: 3 });
  expect(result).toMatchObject({ acknowledged: 200, lost: 0, storedTwice: 0, undelivered: 0 });
  expect(result).toMatchObject({ bookings: 20, wrongStatus: 0, notesLost: 0, notesTwice: 0, patientsUntold: 0 });
});
