// Gmail's settings are only ever saved here with an empty outbox and no test, so nothing leaves this machine.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { HELD_BACK, messagesAbout, updateMessage } from "~/store/outbox";
import { commandIn } from "./support/command";
import { arrive, staffAt } from "./support/desk";
import { startMailServer } from "./support/mail-server";
import { siteForTest } from "./support/site";

const MAIL = "/desk/site/mail";
const SECRET = "s3cret p@ss:/#%41?";
const GMAIL = { provider: "gmail", address: " Clinic@Gmail.com ", password: "abcd efgh\u00a0ijkl mnop " };

async function mailServer() {
  const inbox = await startMailServer({ allowInsecureAuth: true });
  onTestFinished(inbox.stop);
  return inbox;
}

async function clinic(env = {}) {
  const [site, inbox] = [await siteForTest({ env }), await mailServer()];
  const asha = await staffAt(site);
  const usual = { provider: "other", host: "127.0.0.1", port: inbox.port, user: "site@example.com" };
  return {
    site,
    inbox,
    asha,
    save: (changes = {}) =>
      asha.post(MAIL, { ...usual, password: SECRET, allowsClear: "yes", to: "desk@example.com", ...changes }),
    sendTest: async () => (await asha.read((await asha.post(`${MAIL}/test`, {})).headers.get("location"))).test,
    states: ({ id }) =>
      messagesAbout(site.server.db, id).flatMap(({ kind, state }) => (kind === "request" ? state : [])),
  };
}

test("saved settings are used at once, and the password is never shown or logged", async () => {
  const { site, inbox, asha, save, sendTest } = await clinic();
  const refused = await (await save({ to: "desk@example.com doctor" })).text();
  expect(refused).toMatch(/“doctor” is not an e-mail address/);
  expect(refused).toContain("Enter the password again");
  expect(site.server.settings.smtp).toBeNull();

  await save({ to: "Desk@example.com; doctor@example.com" });
  expect(await sendTest()).toMatchObject({ problem: null });
  await arrive(site, { email: null });
  await expect.poll(() => inbox.to("doctor@example.com")).toHaveLength(2);
  expect(inbox.logins[0]).toMatchObject({ username: "site@example.com", password: SECRET });
  expect(inbox.mails[1].from.value[0].address).toBe("site@example.com");
  const seen = [refused, await (await asha.get(MAIL)).text(), JSON.stringify(await asha.read(MAIL)), ...site.logs];
  expect(seen.join()).not.toContain("s3cret");
});

test("Gmail takes the app password as Google shows it, and no other password", async () => {
  const { site, asha } = await clinic();
  expect(await (await asha.post(MAIL, { ...GMAIL, password: "MyUsual#2024" })).text()).toContain("has 16 letters");
  await asha.post(MAIL, GMAIL);
  await asha.post(MAIL, { ...GMAIL, password: "" });
  expect(site.server.settings.smtp).toMatchObject({
    url: "smtps://clinic%40gmail.com:abcdefghijklmnop@smtp.gmail.com:465",
    from: "clinic@gmail.com",
    to: "clinic@gmail.com",
  });
  expect((await asha.read(MAIL)).form).toMatchObject({ provider: "gmail", hasPassword: true });
});

test("a blank password keeps the saved one only for the same host, user and protection", async () => {
  const { site, save } = await clinic();
  await save({ allowsClear: "" });
  const { url } = site.server.settings.smtp;
  for (const change of [{ host: "localhost" }, { user: "other@example.com" }, { allowsClear: "yes" }])
    expect((await save({ password: "", allowsClear: "", ...change })).status).toBe(400);
  await save({ password: "", allowsClear: "", to: "doctor@example.com" });
  expect(site.server.settings.smtp).toMatchObject({ url, to: "doctor@example.com" });
});

test("a server's name may be pasted with its scheme and port, but with nothing else", async () => {
  const { site, save } = await clinic();
  for (const change of [{ host: "" }, { host: "localhost?x=1" }, { port: "0" }, { port: "ssl" }, { user: "" }])
    expect((await save(change)).status, JSON.stringify(change)).toBe(400);
  await save({ host: " ssl://LocalHost:465/ ", port: "", allowsClear: "" });
  expect(site.server.settings.smtp.url).toMatch(/^smtps:.*@localhost:465$/);
});

test("a test says what went wrong in the screen's own words, and is not shown for other settings", async () => {
  const { inbox, asha, save, sendTest } = await clinic();
  await save({ allowsClear: "" });
  expect((await sendTest()).problem).toContain("offers no encryption, so the password was not sent");
  expect(inbox.logins).toEqual([]);
  await save({ password: "wrong" });
  expect((await sendTest()).problem).toContain("refused the name or password in the mail settings");

  await save();
  inbox.answer = () => Promise.reject(new Error(`No mail from the holder of ${SECRET}`));
  expect((await sendTest()).problem).toBe("The mail server refused this message. (SMTP 450)");
  const result = (await asha.post(`${MAIL}/test`, {})).headers.get("location");
  await save({ to: "doctor@example.com" });
  expect((await asha.read(result)).test).toBeNull();
});

test("mail that was refused goes once the settings are right, but not what a restore held back", async () => {
  const { site, save, states } = await clinic();
  await save({ password: "wrong" });
  const [refused, restored] = [await arrive(site, { email: null }), await arrive(site, { email: null })];
  await expect.poll(() => [...states(refused), ...states(restored)]).toEqual(["failed", "failed"]);
  updateMessage(site.server.db, messagesAbout(site.server.db, restored.id)[0].id, { problem: HELD_BACK });
  expect((await save()).headers.get("location")).toContain("mail-retrying");
  await expect.poll(() => states(refused)).toEqual(["sent"]);
  expect(states(restored)).toEqual(["failed"]);
});

test("a mail under way finishes on the old server while the next goes to the new one", async () => {
  const { site, inbox, save, states } = await clinic();
  const next = await mailServer();
  let release;
  inbox.hold = new Promise((resolve) => (release = resolve));
  await save();
  const first = await arrive(site, { email: null });
  await expect.poll(() => inbox.arriving).toBe(1);
  await save({ port: next.port });
  const second = await arrive(site, { email: null });
  await expect.poll(() => states(second)).toEqual(["sent"]);
  release();
  await expect.poll(() => states(first)).toEqual(["sent"]);
  expect([inbox.mails.length, next.mails.length]).toEqual([1, 1]);
});

test("switching off forgets the password and fails waiting mail, which goes when mail is back", async () => {
  const { site, inbox, asha, save, states } = await clinic();
  inbox.refuse = () => 450;
  await save();
  const waiting = await arrive(site, { email: null });
  await expect.poll(() => messagesAbout(site.server.db, waiting.id)[0].attempts).toBe(1);
  await asha.post(`${MAIL}/off`, {});
  const { dataDir, smtp } = site.server.settings;
  expect(smtp).toBeNull();
  expect(states(await arrive(site))).toEqual([]);
  site.now += 10_000;
  await expect.poll(() => states(waiting)).toEqual(["failed"]);
  expect((await site.get("/healthz")).status).toBe(503);

  inbox.refuse = () => null;
  await save({ password: "another" });
  await expect.poll(() => states(waiting)).toEqual(["sent"]);
  expect((await site.get("/healthz")).status).toBe(200);
  for (const file of readdirSync(dataDir).filter((name) => name.startsWith("clinic.db")))
    expect(readFileSync(join(dataDir, file)).includes("s3cret"), file).toBe(false);
});

test("SMTP_URL in the environment wins, and the screen says so", async () => {
  const theirs = await mailServer();
  const url = `smtp://host:env-secret@127.0.0.1:${theirs.port}?requireTLS=false`;
  const { asha, save, sendTest } = await clinic({ SMTP_URL: url, MAIL_TO: "env@example.com" });
  expect([(await save()).status, (await asha.post(`${MAIL}/off`, {})).status]).toEqual([409, 409]);
  const page = await (await asha.get(MAIL)).text();
  expect(page).toContain("overrides this screen");
  expect(page).not.toMatch(/env-secret|type="password"/);
  expect(await sendTest()).toMatchObject({ problem: null });
  expect(theirs.to("env@example.com")).toHaveLength(1);
});

test("MAIL_TO alone overrides only who is told", async () => {
  const { site, asha, save } = await clinic({ MAIL_TO: "env@example.com" });
  await save();
  expect(site.server.settings.smtp).toMatchObject({ from: "site@example.com", to: "env@example.com" });
  expect((await asha.read(MAIL)).form.fixedTo).toBe("env@example.com");
});

test("the commands see saved settings, under the environment's", async () => {
  const { site, inbox, save } = await clinic();
  await save();
  const { dataDir, contentDir } = site.settings;
  const env = { DATA_DIR: dataDir, CONTENT_DIR: contentDir };
  const { said } = await commandIn(dataDir, { env }).run("check", "--launch", "--send-test");
  expect(said).toContain("SMTP took a test message");
  expect(said).not.toContain("Nobody would be told");

  const theirs = await mailServer();
  await commandIn(dataDir, { env: { ...env, SMTP_URL: theirs.url, MAIL_TO: "env@example.com" } }).run(
    "check",
    "--send-test",
  );
  expect([inbox.mails.length, theirs.mails.length]).toEqual([1, 1]);

  const copy = join(dataDir, "copy");
  await commandIn(dataDir, { env }).run("backup", join(copy, "clinic.db"));
  const serving = await commandIn(copy, { env: { ...env, DATA_DIR: copy } }).serve();
  await expect.poll(serving.said).toContain("sent on by SMTP");
});
