import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { NOON } from "../../tests/support/clock";
import { aRequest, scratchDatabase, scratchFolder } from "../../tests/support/store";
import { closeDatabase, databaseFile, openDatabase, openExistingDatabase } from "./database";
import { addRequest, listRequests } from "./requests";

test("the data is private to its owner, synced in full, and there on reopening", () => {
  const { db, dataDir } = scratchDatabase();
  const stored = addRequest(db, aRequest(), "", NOON);
  expect(statSync(dataDir).mode & 0o777).toBe(0o700);
  expect(readdirSync(dataDir).map((file) => statSync(join(dataDir, file)).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
  closeDatabase(db);

  const again = openExistingDatabase(dataDir);
  expect(again.$client.pragma("synchronous", { simple: true })).toBe(2);
  expect([...listRequests(again)]).toEqual([stored]);
  closeDatabase(again);
});

test("opening only to read creates nothing", () => {
  const folder = scratchFolder();
  expect(openExistingDatabase(folder)).toBeNull();
  expect(readdirSync(folder)).toEqual([]);
});

test("a database from a newer release is refused", () => {
  const { db, dataDir } = scratchDatabase();
  db.$client.pragma("user_version = 9999");
  expect(() => openDatabase(dataDir)).toThrow(/newer release/);
});

test("a file that is no database is named", () => {
  const folder = scratchFolder();
  writeFileSync(databaseFile(folder), "Some notes that were saved here by mistake");
  expect(() => openDatabase(folder)).toThrow(`Cannot open ${databaseFile(folder)}: file is not a database.`);
});
