import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { blankRequest } from "~/domain/request-fields";
import { closeDatabase, openDatabase } from "~/store/database";

export function aRequest(changes = {}) {
  return {
    ...blankRequest("exact", "en"),
    name: "Meera Joshi",
    phone: "+91-9000000001",
    email: "meera@example.com",
    branch: "itwari",
    date: "2027-03-10",
    time: 18 * 60,
    treatments: ["checkup"],
    ...changes,
  };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "dental-site-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchDatabase() {
  const dataDir = join(scratchFolder(), "data");
  const db = openDatabase(dataDir);
  onTestFinished(() => closeDatabase(db));
  return { db, dataDir };
}
