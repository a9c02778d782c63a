import { expect, test } from "vitest";
import { crashDrill } from "../bench/crash-drill.js";

test("kills and a mail outage lose no acknowledged request", async () => {
  const result = await crashDrill({ requests: 200, clients: 10, kills: 3 });
  expect(result).toMatchObject({ acknowledged: 200, lost: 0, storedTwice: 0, undelivered: 0 });
});
