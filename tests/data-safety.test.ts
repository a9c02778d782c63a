import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { visitPath } from "~/domain/paths";
import { DAY, HOUR } from "~/domain/time";
import { backUp } from "~/store/backup";
import { databaseFile } from "~/store/database";
import { commandIn } from "./support/command";
import { AS_ASKED, arrive, current, staffAt } from "./support/desk";
import { book } from "./support/forms";
import { siteForTest } from "./support/site";
import { scratchFolder } from "./support/store";

/** A stopped site with one request, which is in its newest backup. */
async function usedFolder() {
  const folder = scratchFolder();
  const command = commandIn(folder);
  const server = await command.serve();
  await book(server.url, "Before");
  const backup = /Backed up to (.*)/.exec((await command.run("backup")).said)[1];
  await server.stop();
  const names = async () => JSON.parse((await command.run("requests", "--json")).said).map(({ name }) => name);
  return { ...command, folder, data: join(folder, "data"), backup, names };
}

async function expectOnlyPublicPages({ url }, cause) {
  for (const path of ["/", "/emergency"]) {
    const page = await fetch(url + path);
    expect([page.status, await page.text()]).toEqual([200, expect.stringContaining("tel:+91")]);
  }
  const refused = await book(url, "Meanwhile");
  expect(refused.status).toBe(503);
  expect(await refused.text()).toMatch(/We could not confirm that this reached us.*Call \+91.*wa\.me/s);
  for (const path of ["/desk", "/desk/set-up", visitPath("a".repeat(32))])
    expect((await fetch(url + path)).status, path).toBe(503);
  const health = await fetch(`${url}/healthz`);
  expect([health.status, await health.json()]).toEqual([
    503,
    { ok: false, database: "failing", outbox: null, problems: [expect.stringMatching(cause)] },
  ]);
}

async function expectRecovery(server, names) {
  await expect.poll(server.said).toContain("are on again");
  expect((await book(server.url, "After")).status).toBe(303);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  expect(await names()).toEqual(["Before", "After"]);
}

test.each([
  ["removed", (file) => rmSync(file)],
  ["emptied", (file) => truncateSync(file, 0)],
  ["cut in half", (file) => truncateSync(file, statSync(file).size / 2)],
])("a database that was %s is never taken for a new one, and the printed command restores it", async (_how, harm) => {
  const { serve, run, data, backup, names } = await usedFolder();
  harm(databaseFile(data));
  const advice = `npx dental-site restore ${backup}\n`;
  for (const command of ["requests", "check"])
    expect(await run(command)).toEqual({ code: 1, said: expect.stringContaining(advice) });

  const server = await serve();
  expect(server.said()).toContain(advice);
  await expectOnlyPublicPages(server, /DATA_DIR\/clinic\.db/);
  expect(server.said()).not.toContain("set-up");
  expect((await run("restore", backup)).said).toMatch(/has no data that can be read.*Restored into/s);
  await expectRecovery(server, names);
});

test("with a data folder that cannot be written, the public pages stay up and the rest returns by itself", async () => {
  const { serve, data, names } = await usedFolder();
  // Unlike a change of permissions, this stops root too.
  const obstacle = `${databaseFile(data)}-wal`;
  mkdirSync(obstacle);
  const server = await serve();
  expect(server.said()).toContain(`Cannot keep data in ${data}`);
  await expectOnlyPublicPages(server, /Cannot keep data in DATA_DIR/);
  rmSync(obstacle, { recursive: true });
  await expectRecovery(server, names);
});

test("once the database is removed under a running site, no request is acknowledged", async () => {
  const site = await siteForTest();
  const asha = await staffAt(site);
  rmSync(databaseFile(site.settings.dataDir));
  expect((await book(site.url, "Meera")).status).toBe(503);
  expect((await asha.read("/desk/problems")).system).toMatchObject([{ message: expect.stringContaining("removed") }]);
});

test("a failing backup shows at the desk, in check and in /healthz until one succeeds", async () => {
  const site = await siteForTest({ now: Date.now() - 2 * DAY });
  const { dataDir } = site.settings;
  const asha = await staffAt(site);
  const page = async (path) => (await asha.get(path)).text();
  const health = async () => (await site.get("/healthz")).json();
  const check = () => commandIn(scratchFolder(), { env: { DATA_DIR: dataDir } }).run("check");
  rmSync(join(dataDir, "backups"), { recursive: true });
  writeFileSync(join(dataDir, "backups"), "");
  site.now += 2 * DAY;

  await expect.poll(health).toMatchObject({ ok: false, problems: [expect.stringContaining("daily backup failed")] });
  expect(await page("/desk")).toContain("1 problem with the server");
  expect(await page("/desk/problems")).toMatch(/^(?!.*All is well).*The daily backup failed/s);
  expect(await check()).toEqual({ code: 1, said: expect.stringContaining("daily backup is overdue") });

  rmSync(join(dataDir, "backups"));
  site.now += HOUR;
  await expect.poll(health).toMatchObject({ ok: true });
  expect(await page("/desk/problems")).toContain("All is well");
  expect((await check()).code).toBe(0);
});

const erase = (site, staff, { id }) =>
  staff.post("/desk/erase", { id, [`version-${id}`]: current(site, { id }).version });

test("restore lists what it drops, undoes and brings back", async () => {
  const site = await siteForTest();
  const asha = await staffAt(site);
  const folder = scratchFolder();
  const [kept, cancelled, erased] = await Promise.all(["Ann", "Bela", "Chitra"].map((name) => arrive(site, { name })));
  await asha.act(cancelled, "book", AS_ASKED);
  await backUp(site.server.db, join(folder, "old.db"));
  await asha.act(cancelled, "cancelled");
  await erase(site, asha, erased);
  const newer = await arrive(site, { name: "Deepa" });
  await backUp(site.server.db, databaseFile(join(folder, "data")));

  const { code, said } = await commandIn(folder).run("restore", "old.db");
  expect(code).toBe(0);
  expect(said).toMatch(new RegExp(`dropped.*: 1\n  ${newer.id}`));
  expect(said).toMatch(new RegExp(`: 1\n  ${cancelled.id} \\(cancelled.* goes back to: confirmed, 2027-03-10`));
  expect(said).toMatch(new RegExp(`brought back.*: 1\n  ${erased.id}`));
  expect(said).not.toContain(kept.id);
});

test("in the wrong folder, commands refuse by name and make nothing, yet a new machine can be restored", async () => {
  const { backup } = await usedFolder();
  const folder = scratchFolder();
  const { run } = commandIn(folder);
  mkdirSync(join(folder, "Documents"));
  for (const words of [["restore", backup], ["staff", "add", "Asha"], ["staff"], ["requests", "--json"], ["backup"]])
    expect(await run(...words)).toEqual({ code: 1, said: expect.stringContaining(`${folder} is not a clinic's`) });
  expect(readdirSync(folder)).toEqual(["Documents"]);

  cpSync("content/clinic.yaml", join(folder, "content/clinic.yaml"));
  expect((await run("restore", backup)).code).toBe(0);
  expect((await run("requests")).said).toContain("Before");
});

test("a second server is refused, and a killed one leaves no lock and no unfinished copy", async () => {
  const folder = scratchFolder();
  const data = join(folder, "data");
  const { serve, run } = commandIn(folder);
  const first = await serve();
  expect(await run("serve")).toEqual({ code: 1, said: expect.stringContaining(`already running on ${data}`) });

  first.process.kill("SIGKILL");
  await once(first.process, "exit");
  mkdirSync(join(data, "restoring-abc"));
  for (const ending of ["", "-journal"]) writeFileSync(join(data, `backups/copy.db.partial${ending}`), "Meera");
  expect((await book((await serve()).url, "After")).status).toBe(303);
  expect(readdirSync(data, { recursive: true }).join()).not.toMatch(/partial|restoring/);
});

test("the sample never stands in over data that has had its own content", async () => {
  const folder = scratchFolder();
  const { serve, run } = commandIn(folder);
  cpSync("content", join(folder, "content"), { recursive: true });
  await (await serve()).stop();
  renameSync(join(folder, "content"), join(folder, "moved"));
  rmSync(join(folder, "data/cache"), { recursive: true, force: true });
  rmSync(join(folder, "data/last-good-content.json"));
  expect(await run("serve")).toEqual({ code: 1, said: expect.stringContaining("cannot be used") });
});

test("an erased name leaves the database's files once another program stops reading", async () => {
  const site = await siteForTest();
  const asha = await staffAt(site);
  const request = await arrive(site, { name: "Zarina Unique" });
  const file = databaseFile(site.settings.dataDir);
  const isOnDisk = () => [file, `${file}-wal`].some((one) => /zarina/i.test(readFileSync(one, "latin1")));
  const reader = new Sqlite(file);
  reader.exec("BEGIN; SELECT count(*) FROM sqlite_master");
  await erase(site, asha, request);
  expect([site.stored(), isOnDisk()]).toEqual([[], true]);
  reader.close();
  await expect.poll(isOnDisk).toBe(false);
});
