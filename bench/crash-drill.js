// Posts requests and desk actions while the site is killed and its mail server comes and goes, then counts what survived.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { startMailServer } from "../tests/support/mail-server.js";
import { booking, COMMAND, freePort, run } from "./support/site.js";

const DESK = "desk@example.com";
// Longer than the outbox ever pauses a channel.
const PATIENCE_MS = 120_000;

/** Waits for as long as `progress` keeps changing. */
async function until(isDone, progress) {
  let [seen, since] = [progress(), Date.now()];
  while (!isDone() && Date.now() - since < PATIENCE_MS) {
    await setTimeout(10);
    if (progress() !== seen) [seen, since] = [progress(), Date.now()];
  }
}

const STAFF = { name: "Drill", password: "three drill words" };
const HOURS = [10, 11, 12, 13, 14, 18, 19, 20];

/** A time of its own for each number, in the sample's hours and a week or more ahead. */
function timeFor(number) {
  const day = Math.floor(number / HOURS.length);
  const date = new Date();
  date.setUTCDate(date.getUTCDate() - date.getUTCDay() + 15 + day + Math.floor(day / 6));
  return { branch: "itwari", date: date.toISOString().slice(0, 10), time: `${HOURS[number % HOURS.length]}:00` };
}

/** Every tenth request is booked and given a note, and every third of those is then cancelled. */
function deskWork(index) {
  if (index % 10 > 0) return [];
  const work = [
    { action: "book", ...timeFor(index / 10) },
    { action: "note", note: `Note ${index}.` },
  ];
  return index % 30 > 0 ? work : [...work, { action: "cancelled" }];
}

export async function crashDrill({ requests, clients, kills }) {
  const folder = await mkdtemp(join(tmpdir(), "dental-drill-"));
  const acknowledged = new Set();
  const mailed = [];
  const statuses = new Map();
  const told = new Set();
  const untold = () => [...statuses].filter(([name, status]) => !told.has(`${name} ${status}`)).length;
  const read = async (stream) => {
    const mail = await text(stream);
    const name = /^Appointment request: (Patient \d+)/m.exec(mail)?.[1];
    if (name) mailed.push(name);
    const [, number] = /^To: patient(\d+)@/m.exec(mail) ?? [];
    const [, status] = /^Your visit is (confirmed|cancelled)/m.exec(mail) ?? [];
    if (number && status) told.add(`Patient ${number} ${status}`);
  };
  let mailServer = await startMailServer({ read });
  const { port: mailPort, url } = mailServer;
  const env = { PORT: await freePort(), DATA_DIR: join(folder, "data"), RATE_LIMIT: 0, SMTP_URL: url, MAIL_TO: DESK };
  // An empty folder and a bare environment keep any real settings out of the drill.
  const options = { cwd: folder, env };
  const serve = () => spawn(process.execPath, [COMMAND, "serve"], { ...options, stdio: "ignore" });
  let site = serve();
  const kill = () => site.kill("SIGKILL") && once(site, "exit");

  const origin = `http://127.0.0.1:${env.PORT}`;
  let next = 0;
  let isOver = false;
  /** Posts again and again, as a person would, until the site answers. */
  async function post(path, fields, headers = {}) {
    while (!isOver) {
      try {
        const body = new URLSearchParams(fields);
        const response = await fetch(origin + path, { method: "POST", body, headers, redirect: "manual" });
        const reply = await response.text();
        if (response.status < 400) return { reply, headers: response.headers };
      } catch {}
      await setTimeout(100);
    }
  }

  async function client(cookie) {
    while (next < requests && !isOver) {
      const index = next++;
      const answer = await post("/book-appointment", booking(index), { accept: "application/json" });
      if (!answer) return;
      const { id } = JSON.parse(answer.reply).receipt;
      for (const [version, fields] of deskWork(index).entries()) {
        if (!(await post(`/desk/requests/${id}`, { ...fields, version }, { cookie }))) return;
        statuses.set(`Patient ${index}`, fields.action === "cancelled" ? "cancelled" : "confirmed");
      }
      acknowledged.add(`Patient ${index}`);
    }
  }

  try {
    while (!(await fetch(`${origin}/healthz`).catch(() => null))) await setTimeout(100);
    await run(folder, ["staff", "add", STAFF.name], env, STAFF.password);
    const cookie = (await post("/desk/sign-in", STAFF)).headers.getSetCookie()[0].split(";")[0];
    const posting = Promise.all(Array.from({ length: clients }, () => client(cookie)));
    const reach = (count) =>
      until(
        () => acknowledged.size >= count,
        () => acknowledged.size,
      );
    for (let round = 1; round <= kills; round += 1) {
      await reach(((round - 0.5) * requests) / (kills + 1));
      mailServer = mailServer ? await mailServer.stop() : await startMailServer({ port: mailPort, read });
      await reach((round * requests) / (kills + 1));
      await kill();
      site = serve();
    }
    mailServer ??= await startMailServer({ port: mailPort, read });
    await reach(requests);
    isOver = true;
    await posting;
    await until(
      () => mailed.length >= acknowledged.size && new Set(mailed).size >= acknowledged.size && untold() === 0,
      () => mailed.length + told.size,
    );

    const records = JSON.parse(await run(folder, ["requests", "--json"], env));
    const stored = records.map(({ name }) => name);
    const sheet = await (await fetch(`${origin}/desk/requests.csv`, { headers: { cookie } })).text();
    const notes = sheet.match(/Note \d+\./g) ?? [];
    const missingFrom = (names) => [...acknowledged].filter((name) => !names.has(name)).length;
    return {
      acknowledged: acknowledged.size,
      lost: missingFrom(new Set(stored)),
      storedTwice: stored.length - new Set(stored).size,
      undelivered: missingFrom(new Set(mailed)),
      bookings: statuses.size,
      wrongStatus: records.filter(({ name, status }) => status !== (statuses.get(name) ?? "new")).length,
      notesLost: statuses.size - new Set(notes).size,
      notesTwice: notes.length - new Set(notes).size,
      patientsUntold: untold(),
      mailedTwice: mailed.length - new Set(mailed).size,
    };
  } finally {
    isOver = true;
    await Promise.all([kill(), mailServer?.stop()]);
    await rm(folder, { recursive: true });
  }
}
