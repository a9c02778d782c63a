// tests/fixtures/format-1 was made by release 1.0.0: its database, what it showed of it, and a folder from its `init`.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { weekdayOf } from "~/domain/time";
import { closeDatabase, openDatabase } from "~/store/database";
import { listRequests } from "~/store/requests";
import { india } from "./support/clock";
import { CHECKOUT, commandIn } from "./support/command";
import { startMailServer } from "./support/mail-server";
import { siteForTest } from "./support/site";
import { scratchDatabase, scratchFolder } from "./support/store";

const FIXTURES = join(import.meta.dirname, "fixtures/format-1");
const released = JSON.parse(readFileSync(join(FIXTURES, "as-released.json"), "utf8"));

function oldData() {
  const dataDir = scratchFolder();
  copyFileSync(join(FIXTURES, "clinic.db"), join(dataDir, "clinic.db"));
  return { dataDir, file: join(dataDir, "clinic.db"), command: commandIn(dataDir, { env: { DATA_DIR: dataDir } }) };
}

function query(file, sql) {
  const client = new Sqlite(file);
  const rows = client.prepare(sql).raw().all();
  client.close();
  return rows;
}

const formatOf = (file) => query(file, "pragma user_version")[0][0];

async function upgraded(env = {}) {
  const data = oldData();
  const site = await siteForTest({ env: { DATA_DIR: data.dataDir, ...env } });
  const headers = { cookie: released.cookie };
  const read = async (path) => (await site.get(path, { ...headers, accept: "application/json" })).json();
  return { ...data, site, headers, read };
}

test("every request, note, link, list, sign-in and closure of format 1 is as it was", async () => {
  const { site, command, headers, read } = await upgraded();
  expect(new Set(released.requests.map(({ status }) => status)).size).toBe(8);
  expect(JSON.parse((await command.run("requests", "--json")).said)).toMatchObject(released.requests);
  const sheet = Buffer.from(await (await site.get("/desk/requests.csv", headers)).arrayBuffer());
  // Columns that were added since come last, and are empty.
  const asReleased = sheet.toString().replace(/,("Preferred dentist")?,("Other people")?\r\n/g, "\r\n");
  expect(asReleased).toBe(readFileSync(join(FIXTURES, "requests.csv"), "utf8"));

  for (const { id, form } of released.requests) {
    const { token, history } = released.pages[id];
    expect((await read(`/desk/requests/${id}`)).history.map(({ what, note, by }) => [what, note, by])).toEqual(history);
    expect((await (await site.get(`/visit/${token}`)).text()).includes(id)).toBe(form !== "contact");
  }
  for (const [filter, ids] of Object.entries(released.lists))
    expect(
      (await read(`/desk${filter}`)).rows.map(({ card }) => card.id),
      filter,
    ).toEqual(ids);
  expect(await read("/desk/closures")).toMatchObject({ closures: [{ closure: { reason: "Holi" } }], toMove: [] });
});

test("the oldest account that is left becomes the owner, and the rest reception", async () => {
  const { dataDir, file, command } = oldData();
  new Sqlite(file)
    .exec(
      `insert into staff (name, name_key, password_hash) values ('Zoya', 'zoya', ''), ('Asha', 'asha', '');
       delete from staff where id = 1`,
    )
    .close();
  closeDatabase(openDatabase(dataDir));
  expect((await command.run("staff", "list", "--roles")).said).toBe("Asha\treception\nZoya\towner\n");
});

test("a sign-in from before the upgrade opens the owner's screens", async () => {
  const { read } = await upgraded();
  expect((await read("/desk/site/staff")).people).toMatchObject([{ role: "owner", isYou: true }]);
});

test("format 1 is copied before it is converted", () => {
  const { dataDir } = oldData();
  closeDatabase(openDatabase(dataDir));
  const copy = readdirSync(join(dataDir, "backups")).find((name) => name.startsWith("before-upgrade-"));
  expect(formatOf(join(dataDir, "backups", copy))).toBe(1);
  expect(query(join(dataDir, "backups", copy), "select count(*) from requests")).toEqual([[released.requests.length]]);
});

test("mail that was waiting goes, and a reminder still waits for its day", async () => {
  const inbox = await startMailServer();
  onTestFinished(inbox.stop);
  const { site } = await upgraded({ SMTP_URL: inbox.url, MAIL_TO: "desk@example.com" });
  site.now += 60_000;
  await expect
    .poll(() =>
      inbox.mails
        .map(({ subject }) => subject)
        .sort()
        .join(),
    )
    .toMatch(/^Appointment request received.*: Sample Unmailed[^:]*$/);
  site.now = india("2027-03-08T10:00");
  await expect
    .poll(() => inbox.to("later@example.com")[0]?.subject)
    .toContain("Reminder: your visit on Tuesday 9 March");
});

test("rows become one patient only where name and phone are both the same", async () => {
  const { file } = await upgraded();
  const patients = query(
    file,
    `select name, count(*) from patients join appointments on patient_id = patients.id
    where name in ('Demo Sheikh', 'Demo Junior', 'Sample Walk-in', 'Sample Declined') group by patients.id order by 1, 2`,
  );
  expect(patients).toEqual([
    ["Demo Junior", 1],
    ["Demo Sheikh", 1],
    ["Demo Sheikh", 2],
    ["Sample Walk-in", 1],
    ["Sample Walk-in", 1],
  ]);
  expect(query(file, "pragma foreign_key_check")).toEqual([]);
});

test("after the upgrade, erasing still takes a name out of the search index", async () => {
  const { site, file, headers } = await upgraded();
  const { id, version } = site.stored().find(({ name }) => name === "Sample Wadhwani");
  await site.post("/desk/erase", { id, [`version-${id}`]: version }, headers);
  expect(query(file, "select count(*) from request_search")).toEqual([[released.requests.length - 1]]);
  expect(readFileSync(file, "latin1")).not.toMatch(/wadhwani/i);
});

test("after the upgrade, a recent no-show is listed to call, and old requests are found by e-mail and sound", async () => {
  const { site, read } = await upgraded();
  const missed = site.stored().find(({ status }) => status === "missed");
  expect((await read("/desk/calls")).calls).toMatchObject([{ lines: [{ name: missed.name, reason: "no-show" }] }]);
  const found = async (search) => (await read(`/desk?search=${search}`)).rows.map(({ card }) => card.name);
  expect([await found("वाधवानी"), await found("later@example.com")]).toMatchObject([
    ["Sample Wadhwani"],
    [expect.any(String)],
  ]);
});

test("the migrations give the tables and indexes that the schema describes", () => {
  const { db } = scratchDatabase();
  const meta = join(import.meta.dirname, "../migrations/meta");
  const latest = readdirSync(meta)
    .filter((name) => name.endsWith("snapshot.json"))
    .sort()
    .at(-1);
  for (const { name, columns, indexes } of Object.values(JSON.parse(readFileSync(join(meta, latest), "utf8")).tables)) {
    const names = (pragma) =>
      db.$client
        .pragma(`${pragma}(${name})`)
        .map((row) => row.name)
        .filter((one) => !one.startsWith("sqlite_"))
        .sort();
    expect([names("table_xinfo"), names("index_list")], name).toEqual([
      Object.keys(columns).sort(),
      Object.keys(indexes).sort(),
    ]);
  }
});

test("a format 1 backup restores", async () => {
  const dataDir = scratchFolder();
  const command = commandIn(dataDir, { env: { DATA_DIR: dataDir } });
  expect((await command.run("restore", oldData().file)).code).toBe(0);
  expect(JSON.parse((await command.run("requests", "--json")).said)).toMatchObject(released.requests);
});

test("while the older release still runs, commands read its data and convert nothing", async () => {
  const { dataDir, file, command } = oldData();
  const oldServer = new Sqlite(file);
  oldServer.pragma("user_version");
  expect(JSON.parse((await command.run("requests", "--json")).said)).toMatchObject(released.requests);
  expect((await command.run("backup", join(dataDir, "copy.db"))).code).toBe(0);
  expect((await command.run("staff", "remove", "Sample Receptionist")).said).toContain("Restart the site");
  oldServer.close();
  expect([formatOf(file), formatOf(join(dataDir, "copy.db"))]).toEqual([1, 1]);
});

test("a migration of 100,000 requests that is killed midway leaves format 1 whole, and is done at the next start", async () => {
  const { dataDir, file } = oldData();
  const client = new Sqlite(file);
  const copied = client
    .pragma("table_info(requests)")
    .map(({ name }) => name)
    .filter((name) => !/^(serial|id|token|phone)$/.test(name));
  client.exec(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 100000)
    insert into requests (id, token, phone, ${copied}) select 'DENT-' || i, i, '+91-0' || (i / 3), ${copied}
    from n cross join requests on serial = 1 + i % 25;
    insert into history (request_id, at, who, action, note) select id, created_at, 'Asha', 'note', 'Rang twice.' from requests`);
  client.close();
  const tally = () => query(file, "select (select count(*) from requests), (select count(*) from history)");
  const before = tally();

  const server = spawn(process.execPath, [CHECKOUT, "serve"], { cwd: dataDir, env: { DATA_DIR: dataDir, PORT: "0" } });
  onTestFinished(() => server.kill("SIGKILL"));
  // The write-ahead log grows only once the migration is under way.
  while ((statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0) < 2_000_000) await setTimeout(2);
  await (server.kill("SIGKILL") && once(server, "exit"));
  expect([formatOf(file), tally()]).toEqual([1, before]);

  const db = openDatabase(dataDir);
  expect([...listRequests(db)]).toHaveLength(100_000 + released.requests.length);
  closeDatabase(db);
  expect([formatOf(file), tally(), query(file, "pragma integrity_check")]).toEqual([5, before, [["ok"]]]);
});

test("a content folder from 1.0.0 opens as it is", async () => {
  const folder = scratchFolder();
  execFileSync("tar", ["-xzf", join(FIXTURES, "content.tar.gz"), "-C", folder]);
  const { code, said } = await commandIn(folder).run("check");
  expect([code, said]).toEqual([0, expect.stringContaining("Sample Smiles. Branches: 1. Services: 16. Articles: 14.")]);
  const site = await siteForTest({ env: { CONTENT_DIR: join(folder, "content") } });
  expect(await (await site.get("/clinics")).text()).toContain("1 Sample Road");
});

test("a visit that format 1 booked is listed to move once the branches give up its day", async () => {
  const { dataDir } = oldData();
  const site = await siteForTest({ env: { DATA_DIR: dataDir }, edits: {} });
  const headers = { cookie: released.cookie, accept: "application/json" };
  const toMove = async () => (await (await site.get("/desk/closures", headers)).json()).toMove.map(({ id }) => id);
  const { id, appointment } = site.stored().find(({ status }) => status === "confirmed");
  const other = weekdayOf(appointment.date) === weekdayOf("2027-03-01") ? "Tue" : "Mon";
  const file = join(site.settings.contentDir, "clinic.yaml");
  writeFileSync(file, readFileSync(file, "utf8").replace(/^ {6}Mon\S*Sat:/gm, `      ${other}:`));
  await expect.poll(toMove).toContain(id);
});
