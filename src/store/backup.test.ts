import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addDays, DAY } from "~/domain/time";
import { NOON } from "../../tests/support/clock";
import { aRequest, scratchDatabase, scratchFolder } from "../../tests/support/store";
import { backUp, backUpDaily, backupFolder } from "./backup";
import { closeDatabase, databaseFile, openExistingDatabase } from "./database";
import { addMessages, messagesAbout } from "./outbox";
import { listRequests, saveRequest } from "./requests";
import { restore } from "./restore";

function inspect(dataDir, look) {
  const db = openExistingDatabase(dataDir);
  const seen = look(db);
  closeDatabase(db);
  return seen;
}

const namesIn = (dataDir) => inspect(dataDir, (db) => [...listRequests(db)].map(({ name }) => name));

async function backedUp() {
  const { db, dataDir } = scratchDatabase();
  const { id } = saveRequest(db, aRequest({ name: "मीरा" }), NOON).stored;
  const message = { requestId: id, channel: "smtp", revision: 0, mailbox: null };
  addMessages(db, [
    { ...message, kind: "request", dueAt: NOON },
    { ...message, kind: "reminder", dueAt: NOON + 5 * DAY },
  ]);
  const file = join(scratchFolder(), "copy.db");
  await backUp(db, file);
  saveRequest(db, aRequest({ name: "Later" }), NOON);
  return { db, dataDir, file, id };
}

test("a backup holds the newest commits, is private, and restores with the current data set aside", async () => {
  const { db, dataDir, file } = await backedUp();
  closeDatabase(db);
  const { setAside } = restore(file, dataDir, NOON + DAY);
  expect([namesIn(dataDir), namesIn(setAside)]).toEqual([["मीरा"], ["मीरा", "Later"]]);
  expect([file, databaseFile(dataDir)].map((one) => statSync(one).mode & 0o777)).toEqual([0o600, 0o600]);
});

test("after a restore old mail is held back, and a reminder that is still to come stays", async () => {
  const { file, id } = await backedUp();
  const elsewhere = join(scratchFolder(), "new-machine");
  expect(restore(file, elsewhere, NOON + DAY)).toEqual({ requests: 1, heldBack: 1, setAside: null });
  expect(inspect(elsewhere, (db) => messagesAbout(db, id).map(({ state }) => state))).toEqual(["failed", "waiting"]);
});

test("a restore is refused while the database is open", async () => {
  const { dataDir, file } = await backedUp();
  expect(() => restore(file, dataDir, NOON)).toThrow("The site is running");
});

test.each(["", "not a database at all, but long enough to look like one".repeat(100)])(
  "a file that is no backup changes nothing (%#)",
  async (bytes) => {
    const { db, dataDir, file } = await backedUp();
    closeDatabase(db);
    writeFileSync(file, bytes);
    expect(() => restore(file, dataDir, NOON)).toThrow("Nothing was changed");
    expect(readdirSync(dataDir)).toEqual(["clinic.db"]);
    expect(namesIn(dataDir)).toHaveLength(2);
  },
);

test("a damaged database can be restored over", async () => {
  const { db, dataDir, file } = await backedUp();
  closeDatabase(db);
  writeFileSync(databaseFile(dataDir), "ruined".repeat(1000));
  restore(file, dataDir, NOON);
  expect(namesIn(dataDir)).toEqual(["मीरा"]);
});

test("the last 14 daily copies are kept, and copies made by hand are left alone", async () => {
  const { db, dataDir } = scratchDatabase();
  const byHand = join(backupFolder(dataDir), "before-upgrade.db");
  await backUp(db, byHand);
  for (let day = 0; day < 32; day++) await backUpDaily(db, dataDir, addDays("2027-03-01", Math.floor(day / 2)));
  const daily = readdirSync(backupFolder(dataDir)).filter((name) => name.startsWith("daily"));
  expect([daily.length, daily[0], daily.at(-1)]).toEqual([14, "daily-2027-03-03.db", "daily-2027-03-16.db"]);
  expect(existsSync(byHand)).toBe(true);
});
