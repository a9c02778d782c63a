import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { ZipFile } from "yazl";
import { SAMPLE_CONTENT } from "~/config/settings";
import { deskPaths } from "~/desk/paths";
import { addDays, DAY } from "~/domain/time";
import { backUpDaily } from "~/store/backup";
import { backUpContent, removeExpiredContent } from "~/store/daily-content";
import { closeDatabase, openDatabase } from "~/store/database";
import { addRequest, listRequests } from "~/store/requests";
import { restore } from "~/store/restore";
import { axeFindings, openPage, scrollsSideways, withBrowser } from "./support/browser";
import { NOON } from "./support/clock";
import { commandIn } from "./support/command";
import { arrive, PASSWORD, staffAt } from "./support/desk";
import { siteForTest } from "./support/site";
import { aRequest, scratchFolder } from "./support/store";

const newTab = withBrowser();
const OLD = { "clinic.yaml": "name: Old", "pictures/दात.jpg": "teeth", "pictures/gone.jpg": "gone" };
const NEW = { "clinic.yaml": "name: New", "pictures/दात.jpg": "teeth", "pictures/new.jpg": "new" };

function put(folder, files) {
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
}

function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "latin1")]));
}

function stateOf(folder) {
  const db = openDatabase(join(folder, "data"));
  const names = [...listRequests(db)].map(({ name }) => name);
  closeDatabase(db);
  return { names, content: filesIn(join(folder, "content")) };
}

const AT_BACKUP = { names: ["Old"], content: OLD };
const SINCE = { names: ["Old", "New"], content: NEW };

/** A stopped clinic whose requests and content have changed since its daily backup. */
async function changedClinic(beforeChange = () => {}) {
  const folder = scratchFolder();
  const folders = { dataDir: join(folder, "data"), ownContentDir: join(folder, "content") };
  const db = openDatabase(folders.dataDir);
  async function night(date) {
    const database = await backUpDaily(db, folders.dataDir, date);
    await backUpContent(folders, database);
    await removeExpiredContent(folders.dataDir, database);
    return database;
  }
  put(folders.ownContentDir, OLD);
  addRequest(db, aRequest({ name: "Old" }), "", NOON);
  const daily = await night("2027-03-01");
  await beforeChange(commandIn(folder));
  rmSync(join(folders.ownContentDir, "pictures/gone.jpg"));
  put(folders.ownContentDir, { "clinic.yaml": NEW["clinic.yaml"], "pictures/new.jpg": "new" });
  addRequest(db, aRequest({ name: "New" }), "", NOON);
  const store = join(folders.dataDir, "backups/content");
  return { ...folders, ...commandIn(folder), folder, daily, store, night, stop: () => closeDatabase(db) };
}

test("an unchanged photo is not copied again, and a removed one expires with its last backup", async () => {
  const { store, night, stop, dataDir, ownContentDir } = await changedClinic();
  const [photo] = Object.entries(filesIn(store)).find(([, bytes]) => bytes === "teeth");
  const { ino } = statSync(join(store, photo));
  put(ownContentDir, { ".saving/clinic.yaml": "half a save" });
  for (let day = 1; day < 14; day++) await night(addDays("2027-03-01", day));
  expect(Object.values(filesIn(store)).sort()).toEqual(["gone", "name: New", "name: Old", "new", "teeth"]);
  await night("2027-03-15");
  stop();
  expect(Object.values(filesIn(store)).sort()).toEqual(["name: New", "new", "teeth"]);
  expect(statSync(join(store, photo)).ino).toBe(ino);
  expect(readdirSync(join(dataDir, "backups")).join()).not.toContain("03-01");
});

test("a daily backup restores the content, says what changes, and can be undone", async () => {
  const { folder, daily, run, stop, ownContentDir } = await changedClinic();
  stop();
  put(ownContentDir, { ".git/HEAD": "mine", ".saving/clinic.yaml": "half a save" });
  const { said } = await run("restore", daily);
  expect(said).toMatch(/removed.*: 1\n {2}pictures\/new.jpg\n.*: 1\n {2}clinic.yaml\n.*added: 1\n {2}pictures\/gone/);
  expect(stateOf(folder)).toEqual({ names: ["Old"], content: { ...OLD, ".git/HEAD": "mine" } });
  await run("restore", join(/14 days in (.*)/.exec(said)[1], "clinic.db"));
  expect(stateOf(folder)).toEqual({ ...SINCE, content: { ...NEW, ".git/HEAD": "mine" } });
});

test("a database on its own leaves the content alone", async () => {
  const { folder, run, stop } = await changedClinic(({ run }) => run("backup", "latest.db"));
  stop();
  expect((await run("restore", "latest.db")).said).toContain("holds no content");
  expect(stateOf(folder)).toEqual({ names: ["Old"], content: NEW });
});

test("a damaged photo stops a restore, and --data-only still brings the requests back", async () => {
  const { folder, daily, store, run, stop } = await changedClinic();
  stop();
  put(store, { [Object.entries(filesIn(store)).find(([, bytes]) => bytes === "gone")[0]]: "gonf" });
  expect(await run("restore", daily)).toEqual({ code: 1, said: expect.stringMatching(/gone.jpg.*--data-only/) });
  expect(stateOf(folder)).toEqual(SINCE);
  await run("restore", daily, "--data-only");
  expect(stateOf(folder)).toEqual({ names: ["Old"], content: NEW });
});

test("a restore never writes into the bundled sample from another folder", async () => {
  const { folder, daily, stop } = await changedClinic();
  stop();
  const checkout = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(checkout));
  const plans = [];
  const decline = async ({ content }) => {
    plans.push(content);
    throw new Error("No");
  };
  await expect(restore(daily, join(folder, "data"), NOON, decline, SAMPLE_CONTENT)).rejects.toThrow("No");
  expect(plans).toEqual([{ kind: "bundled-sample" }]);
});

test("killed at any step, a restore leaves the old clinic or the new one for the next command", async () => {
  const original = await changedClinic(({ run }) => run("backup", "old.zip"));
  original.stop();
  const preload = `--import=${resolve("tests/support/kill-at-rename.js")}`;
  const seen = [];
  for (let step = 1, said = ""; !said.includes("Restored into"); step++) {
    const folder = scratchFolder();
    cpSync(original.folder, folder, { recursive: true });
    const env = { NODE_OPTIONS: preload, KILL_AT_RENAME: String(step) };
    ({ said } = await commandIn(folder, { env }).run("restore", "old.zip"));
    expect((await commandIn(folder).run("requests")).code).toBe(0);
    seen.push(stateOf(folder));
    const setAside = readdirSync(join(folder, "data")).find((name) => name.startsWith("before-restore"));
    expect(seen.at(-1)).toEqual(setAside ? AT_BACKUP : SINCE);
    if (setAside) expect(filesIn(join(folder, "data", setAside, "content"))).toEqual(NEW);
  }
  expect([seen[0], seen.at(-2)]).toEqual([SINCE, AT_BACKUP]);
}, 90_000);

function zipOf(entries) {
  const zip = new ZipFile();
  for (const [name, bytes, options] of entries)
    zip.addBuffer(Buffer.from(bytes), name, { compress: false, ...options });
  zip.end();
  return buffer(zip.outputStream);
}

const swapping = (from, to) => (bytes) => Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1");

test.each([
  ["climbs out", [["content/AA/AA/x", ""]], swapping("AA", ".."), /invalid relative path/],
  ["names an absolute path", [["Acontent/x", ""]], swapping("Acontent", "/content"), /absolute path/],
  ["has a link", [["content/x", "elsewhere", { mode: 0o120777 }]], null, /is a link/],
  ["has other files", [["package.json", "{}"]], null, /not a backup of this site/],
  ["names a file twice", [["clinic.db", ""]], null, /twice/],
  ["swells", [["content/x", Buffer.alloc(150e6), { compress: true }]], null, /would unpack to 15\d MB/],
  ["has a changed byte", [["content/x", "a photo"]], swapping("a photo", "a phono"), /"content\/x" in it is damaged/],
  ["is cut short", [], (bytes) => bytes.subarray(0, -100), /cut short/],
])("an archive that %s changes nothing", async (_fault, entries, harm, why) => {
  const { folder, daily, dataDir, ownContentDir, stop } = await changedClinic();
  stop();
  const bytes = await zipOf([["clinic.db", readFileSync(daily)], ...entries]);
  put(folder, { "bad.zip": harm ? harm(bytes) : bytes });
  await expect(restore(join(folder, "bad.zip"), dataDir, NOON, async () => {}, ownContentDir)).rejects.toThrow(why);
  expect(stateOf(folder)).toEqual(SINCE);
  expect(readdirSync(dataDir)).toEqual(["backups", "clinic.db", "server.lock"]);
});

const RENAMED = { "clinic.yaml": (text) => text.replace(/^name: .*/m, "name: Lotus Dental") };

test("the owner downloads a backup on a phone, and it rebuilds the clinic in an empty folder", async () => {
  const site = await siteForTest({ edits: RENAMED });
  const { ownContentDir } = site.settings;
  const photo = sharp({ create: { width: 40, height: 30, channels: 3, background: "teal" } });
  put(ownContentDir, { "pictures/माझा फोटो.jpg": await photo.jpeg().toBuffer() });
  await arrive(site, { name: "मीरा" });
  const page = await newTab({ isMobile: true, hasTouch: true });
  await page.context().addCookies((await staffAt(site)).cookies);
  await openPage(page, site.url + deskPaths.backup);
  expect(await page.locator("main").innerText()).toMatch(
    /Last backup: today.*words and photos.*Keep the file private/s,
  );
  expect([await axeFindings(page), await scrollsSideways(page)]).toEqual([[], false]);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download a backup").tap()]);
  const [folder, name] = [scratchFolder(), download.suggestedFilename()];
  expect(name).toMatch(/^clinic-backup-2027-[\d-]+\.zip$/);
  await download.saveAs(join(folder, name));

  const { run, serve } = commandIn(folder);
  expect(await run("restore", name)).toEqual({ code: 0, said: expect.stringContaining("does not hold .env") });
  expect(stateOf(folder)).toEqual({ names: ["मीरा"], content: filesIn(ownContentDir) });
  const { url } = await serve();
  expect(await (await fetch(url)).text()).toContain("Lotus Dental");
  const body = new URLSearchParams({ name: "Asha", password: PASSWORD });
  const signedIn = await fetch(url + deskPaths.signIn, { method: "POST", body, redirect: "manual" });
  expect(signedIn.headers.get("location")).toBe(deskPaths.inbox);
});

test("a download is for the owner, has its length, and outlasts a cancelled one and edits under way", async () => {
  const site = await siteForTest({ edits: RENAMED, env: { SITE_URL: "https://lotus.test" } });
  const { ownContentDir, dataDir } = site.settings;
  const [asha, bela] = [await staffAt(site), await staffAt(site, "Bela")];
  for (const path of [deskPaths.backup, deskPaths.backupDownload]) expect((await bela.get(path)).status).toBe(403);
  const many = Array.from({ length: 700 }, (_, index) => [`papers/a-long-name-for-paper-${index}.pdf`, ""]);
  put(ownContentDir, { "a-film.mp4": Buffer.alloc(30e6), ...Object.fromEntries(many) });

  await (await asha.get(deskPaths.backupDownload)).body.cancel();
  const response = await asha.get(deskPaths.backupDownload);
  rmSync(join(ownContentDir, "papers"), { recursive: true });
  const bytes = Buffer.from(await response.arrayBuffer());
  expect(response.headers.get("content-length")).toBe(String(bytes.length));
  expect(readdirSync(join(dataDir, "backups")).join()).not.toContain("partial");

  const folder = scratchFolder();
  put(folder, { "renamed by a phone.zip": bytes });
  expect((await commandIn(folder).run("restore", "renamed by a phone.zip")).said).toContain(
    "SITE_URL=https://lotus.test",
  );
  expect(readdirSync(join(folder, "content/papers"))).toHaveLength(700);
  expect(existsSync(join(folder, ".env"))).toBe(false);
});

test("content that cannot be read is never passed off as backed up, and the requests still are", async () => {
  const site = await siteForTest({ edits: RENAMED });
  const asha = await staffAt(site);
  symlinkSync("nowhere", join(site.settings.ownContentDir, "pictures/lost.jpg"));
  site.now += DAY;
  await expect.poll(() => JSON.stringify(site.server.systemProblems())).toContain("lost.jpg");
  expect(await (await asha.get(deskPaths.backup)).text()).toContain("words and photos are not in it");
  const refused = await asha.get(deskPaths.backupDownload);
  expect([refused.status, await refused.text()]).toEqual([
    503,
    expect.stringMatching(/nothing was downloaded.*lost.jpg/),
  ]);
});
