import { mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addDays, DAY } from "~/domain/time";
import { NOON } from "../../tests/support/clock";
import { aRequest, scratchDatabase, scratchFolder } from "../../tests/support/store";
import { backUp, backUpDaily } from "./backup";
import { backupFolder } from "./copies";
import { closeDatabase, databaseFile, openExistingDatabase } from "./database";
import { addMessages, messagesAbout } from "./outbox";
import { addRequest, deleteRequests, listRequests } from "./requests";
import { restore } from "./restore";

function inspect(dataDir, look) {
  const db = openExistingDatabase(dataDir);
  const seen = look(db);
  closeDatabase(db);
  return seen;
}

const goAhead = async () => {};
const namesIn = (dataDir) => inspect(dataDir, (db) => [...listRequests(db)].map(({ name }) => name));

async function backedUp() {
  const { db, dataDir } = scratchDatabase();
  const { id } = addRequest(db, aRequest({ name: "मीरा" }), "", NOON);
  const message = { requestId: id, channel: "smtp", revision: 0, mailbox: null };
  addMessages(db, [
    { ...message, kind: "request", dueAt: NOON },
    { ...message, kind: "reminder", dueAt: NOON + 5 * DAY },
  ]);
  const file = join(scratchFolder(), "copy.db");
  await backUp(db, file);
  addRequest(db, aRequest({ name: "Later" }), "", NOON);
  return { db, dataDir, file, id };
}

test("a backup holds the newest commits, is private, and restores with the current data set aside", async () => {
  const { db, dataDir, file } = await backedUp();
  closeDatabase(db);
  const setAside = await restore(file, dataDir, NOON + DAY, goAhead);
  expect([namesIn(dataDir), namesIn(setAside)]).toEqual([["मीरा"], ["मीरा", "Later"]]);
  expect([file, databaseFile(dataDir)].map((one) => statSync(one).mode & 0o777)).toEqual([0o600, 0o600]);
});

test("after a restore all waiting mail is held back, and a reminder keeps its day", async () => {
  const { file, id } = await backedUp();
  const elsewhere = join(scratchFolder(), "new-machine");
  const plans = [];
  expect(await restore(file, elsewhere, NOON + DAY, async (plan) => plans.push(plan))).toBeNull();
  expect(plans).toMatchObject([{ requests: 1, heldBack: 2, differences: null }]);
  expect(inspect(elsewhere, (db) => messagesAbout(db, id))).toMatchObject([
    { state: "failed", dueAt: NOON },
    { state: "failed", dueAt: NOON + 5 * DAY },
  ]);
});

test("a restore is refused while the database is open", async () => {
  const { dataDir, file } = await backedUp();
  await expect(restore(file, dataDir, NOON, goAhead)).rejects.toThrow("Another program has");
});

test("a restore that is not approved changes nothing", async () => {
  const { db, dataDir, file } = await backedUp();
  closeDatabase(db);
  await expect(restore(file, dataDir, NOON, () => Promise.reject(new Error("No")))).rejects.toThrow("No");
  expect([readdirSync(dataDir), namesIn(dataDir).length]).toEqual([["clinic.db", "server.lock"], 2]);
});

test.each(["", "not a database at all, but long enough to look like one".repeat(100)])(
  "a file that is no backup changes nothing (%#)",
  async (bytes) => {
    const { db, dataDir, file } = await backedUp();
    closeDatabase(db);
    writeFileSync(file, bytes);
    await expect(restore(file, dataDir, NOON, goAhead)).rejects.toThrow(/^Cannot restore .* not a /);
    expect(readdirSync(dataDir)).toEqual(["clinic.db", "server.lock"]);
    expect(namesIn(dataDir)).toHaveLength(2);
  },
);

test("a damaged database can be restored over", async () => {
  const { db, dataDir, file } = await backedUp();
  closeDatabase(db);
  writeFileSync(databaseFile(dataDir), "ruined".repeat(1000));
  await restore(file, dataDir, NOON, goAhead);
  expect(namesIn(dataDir)).toEqual(["मीरा"]);
});

test("every copy in the data folder goes after 14 days, even when all requests have been erased", async () => {
  const { db, dataDir } = scratchDatabase();
  const inBackups = (name) => join(backupFolder(dataDir), name);
  const { id } = addRequest(db, aRequest(), "", NOON);
  for (const name of ["backup-2027-03-02-101500.db", "before-upgrade-2027-03-02.db", "mine.db"])
    await backUp(db, inBackups(name));
  utimesSync(inBackups("mine.db"), new Date(NOON), new Date(NOON));
  for (const date of ["2027-03-02", "2027-03-03"]) mkdirSync(join(dataDir, `before-restore-${date}-abc`));
  deleteRequests(db, [id]);

  for (let day = 0; day < 32; day++) await backUpDaily(db, dataDir, addDays("2027-03-01", Math.floor(day / 2)));
  const kept = readdirSync(backupFolder(dataDir));
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([14, "daily-2027-03-03.db", "daily-2027-03-16.db"]);
  expect(readdirSync(dataDir).filter((name) => name.startsWith("before"))).toEqual(["before-restore-2027-03-03-abc"]);
});

test("an empty database's backups never replace one with data, which is the one offered for restoring", async () => {
  const { db, dataDir } = await backedUp();
  await backUpDaily(db, dataDir, "2027-03-01");
  closeDatabase(db);
  const empty = scratchDatabase().db;
  for (const day of ["2027-03-02", "2027-04-01"]) await backUpDaily(empty, dataDir, day);
  expect(readdirSync(backupFolder(dataDir))).toEqual(["daily-2027-03-01.db", "daily-2027-04-01.db"]);
  rmSync(databaseFile(dataDir));
  expect(() => openExistingDatabase(dataDir)).toThrow(
    expect.objectContaining({ fix: expect.stringMatching(/daily-2027-03-01\.db$/) }),
  );
});
