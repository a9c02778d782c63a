import { setTimeout } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { NOON } from "../../tests/support/clock";
import { aRequest, scratchDatabase } from "../../tests/support/store";
import { databaseFile } from "./database";
import { addRequest, listRequests } from "./requests";
import { write } from "./write";

const save = (db, changes) => write(db, () => addRequest(db, aRequest(changes), "", NOON));
const names = (db) => Array.from(listRequests(db), ({ name }) => name);

function lock(dataDir) {
  const other = new Sqlite(databaseFile(dataDir));
  onTestFinished(() => void other.close());
  return other.exec("BEGIN IMMEDIATE");
}

test("a write that fails is undone, and those beside it are kept", async () => {
  const { db } = scratchDatabase();
  const failing = () => {
    addRequest(db, aRequest({ name: "Second" }), "", NOON);
    throw new Error("Refused");
  };
  const results = await Promise.allSettled([
    save(db, { name: "First" }),
    write(db, failing),
    save(db, { name: "Third" }),
  ]);
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  expect(names(db)).toEqual(["First", "Third"]);
});

test("a write waits for a lock while timers keep running", async () => {
  const { db, dataDir } = scratchDatabase();
  const other = lock(dataDir);
  const saving = save(db, { name: "Patient" });
  await setTimeout(100);
  other.exec("COMMIT");
  await saving;
  expect(names(db)).toEqual(["Patient"]);
});

test("a lock that stays fails the write, and later writes work", async () => {
  const { db, dataDir } = scratchDatabase();
  const other = lock(dataDir);
  await expect(save(db, { name: "Refused" })).rejects.toMatchObject({ code: "SQLITE_BUSY" });
  other.exec("COMMIT");
  await save(db, { name: "Later" });
  expect(names(db)).toEqual(["Later"]);
});

test("on a full disk, exactly the writes that resolved are stored", async () => {
  const { db } = scratchDatabase();
  db.$client.pragma(`max_page_count = ${db.$client.pragma("page_count", { simple: true }) + 8}`);
  await save(db, { name: "Early" });
  const results = await Promise.allSettled(
    Array.from({ length: 30 }, (_, index) => save(db, { name: `Patient ${index}`, message: "x".repeat(5000) })),
  );
  expect(results.at(-1).reason).toMatchObject({ code: "SQLITE_FULL" });
  expect(results.at(-1).reason.message).not.toContain("Patient");
  expect(names(db)).toEqual(["Early", ...results.flatMap(({ value }) => value?.name ?? [])]);
});
