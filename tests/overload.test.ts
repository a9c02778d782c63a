import { once } from "node:events";
import { connect } from "node:net";
import Sqlite from "better-sqlite3";
import { afterEach, expect, onTestFinished, test } from "vitest";
import { databaseFile } from "~/store/database";
import { FORMS } from "./support/forms";
import { siteForFile, siteForTest } from "./support/site";

const { quick, contact } = FORMS;
const FORM_TYPE = "application/x-www-form-urlencoded";
const site = await siteForFile();
afterEach(async () => {
  expect((await site.get("/")).status).toBe(200);
});

/** For a test that needs the rate limit, or harms the database. */
async function ownSite() {
  const own = await siteForTest();
  onTestFinished(async () => expect((await own.get("/")).status).toBe(200));
  return own;
}

const postRaw = (body, headers) => fetch(site.url + quick.path, { method: "POST", body, headers });

async function socketSending(text, { url } = site) {
  const socket = connect(new URL(url).port, "127.0.0.1");
  await once(socket, "connect");
  socket.write(text);
  return socket;
}

async function statusOf(requestLine) {
  const socket = await socketSending(`${requestLine} HTTP/1.1\r\nHost: elsewhere.example\r\n\r\n`);
  const [reply] = await once(socket, "data");
  socket.destroy();
  return { status: Number(String(reply).split(" ")[1]), location: /^location: (.*)\r$/im.exec(String(reply))?.[1] };
}

const postHead = (length) =>
  `POST ${quick.path} HTTP/1.1\r\nHost: x\r\nContent-Type: ${FORM_TYPE}\r\nContent-Length: ${length}\r\n\r\n`;

test("an oversized post is refused in plain words", async () => {
  const response = await site.post(quick.path, { ...quick.answers, message: "x".repeat(129 * 1024) });
  expect(response.status).toBe(413);
  expect(await response.text()).toMatch(/too long.*Call \+91/s);
});

test("a post that announces a gigabyte is refused before it is sent", async () => {
  const socket = await socketSending(postHead(1e9));
  const [reply] = await once(socket, "data");
  socket.destroy();
  expect(String(reply)).toMatch(/^HTTP\/1.1 413/);
});

test("the longest allowed message, in Devanagari, is stored whole", async () => {
  const message = "द".repeat(5000);
  await site.post(quick.path, { ...quick.answers, message });
  expect(site.stored()[0].message).toBe(message);
});

test.each([
  ["JSON", "{}", { "content-type": "application/json" }, 400],
  ["broken multipart", "--x\r\nnonsense", { "content-type": "multipart/form-data; boundary=x" }, 400],
  ["no body", undefined, {}, 400],
  ["bad escapes", "name=%E0%A4&phone=%&__proto__=1&constructor=2", { "content-type": FORM_TYPE }, 400],
  ["thousands of fields", "a=1&".repeat(30_000), { "content-type": FORM_TYPE }, 400],
  ["a compressed body", "x", { "content-type": FORM_TYPE, "content-encoding": "gzip" }, 415],
])("a post of %s gets a page that says so", async (_kind, body, headers, status) => {
  const response = await postRaw(body, headers);
  expect(response.status).toBe(status);
  expect(await response.text()).toMatch(/could not read that request|Please check these answers/);
  expect(site.stored()).toEqual([]);
});

test("slow and abandoned posts hold nobody up and store nothing", async () => {
  const site = await ownSite();
  const body = String(new URLSearchParams(quick.answers));
  const sockets = await Promise.all(
    Array.from({ length: 100 }, () => socketSending(postHead(body.length + 1) + body, site)),
  );
  expect((await site.post(contact.path, contact.answers)).status).toBe(303);
  for (const socket of sockets) socket.destroy();
  await site.get("/healthz");
  expect(site.stored().map(({ form }) => form)).toEqual(["contact"]);
});

test.each([
  "/%",
  "/%E0%A4",
  "/%00",
  "/assets/../../package.json",
  "/assets/%2e%2e/.vite/manifest.json",
  "/.env",
  "/pictures/x.svg",
  "//elsewhere.example",
  "/constructor",
  `/${"a".repeat(8000)}`,
])("odd path %# is not found", async (path) => {
  expect([400, 404]).toContain((await statusOf(`GET ${path}`)).status);
});

test("redirects stay on this site, whatever the path or Host says", async () => {
  expect(await statusOf("GET //Contact/?a=1")).toEqual({ status: 301, location: "/contact?a=1" });
});

test("markup and formulas in every field stay text", async () => {
  const text = `=1+1 </script><script>alert("x")</script><!-- '); DROP TABLE requests;--`;
  const everyField = Object.fromEntries(
    [...Object.keys(quick.answers), "message", "branch", "service"].map((name) => [name, text]),
  );
  const refused = await (await site.post(quick.path, everyField)).text();
  const sent = await site.post(quick.path, { ...quick.answers, name: text, message: text });
  const receipt = await (await site.get("/thank-you", { cookie: sent.headers.get("set-cookie").split(";")[0] })).text();
  for (const html of [refused, receipt]) expect(html.match(/<script/g)).toHaveLength(2);
  expect(site.stored()).toMatchObject([{ name: text, message: text }]);
});

async function expectClearFailure(site) {
  const response = await site.post(quick.path, { ...quick.answers, message: "Private words ".repeat(350) });
  expect(response.status).toBe(503);
  expect(await response.text()).toMatch(
    /value="Asha Deshmukh".*We could not confirm that this reached us.*Call \+91 00000 00000/s,
  );
  expect(site.logs.join()).toContain("A request could not be saved");
  expect(site.logs.join()).not.toMatch(/asha|9000000001|Private words/i);
}

test("a locked database fails clearly, pages still come, and the retry is saved", async () => {
  const site = await ownSite();
  const other = new Sqlite(databaseFile(site.settings.dataDir));
  other.exec("BEGIN IMMEDIATE");
  const failure = expectClearFailure(site);
  expect((await site.get("/")).status).toBe(200);
  await failure;
  other.close();
  expect((await site.post(quick.path, quick.answers)).status).toBe(303);
});

test.each([
  ["full", (db) => `max_page_count = ${db.pragma("page_count", { simple: true })}`, "max_page_count = 1000000"],
  ["read-only", () => "query_only = ON", "query_only = OFF"],
])("a %s disk fails clearly and loses nothing that was acknowledged", async (_kind, fault, cure) => {
  const site = await ownSite();
  const db = site.server.db.$client;
  await site.post(contact.path, contact.answers);
  db.exec("VACUUM");
  db.pragma(fault(db));
  await expectClearFailure(site);
  db.pragma(cure);
  await site.post(quick.path, quick.answers);
  expect(site.stored().map(({ form }) => form)).toEqual(["contact", "quick"]);
});
