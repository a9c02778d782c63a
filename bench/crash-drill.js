// Posts requests while the site is killed and its mail server comes and goes, then counts what survived.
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
// Longer than the outbox ever rests a channel.
const PATIENCE_MS = 120_000;

/** Waits for as long as `progress` keeps changing. */
async function until(isDone, progress) {
  let [seen, since] = [progress(), Date.now()];
  while (!isDone() && Date.now() - since < PATIENCE_MS) {
    await setTimeout(10);
    if (progress() !== seen) [seen, since] = [progress(), Date.now()];
  }
}

/** True once the site has acknowledged it. */
async function post(origin, index) {
  const body = booking(index);
  const response = await fetch(`${origin}/book-appointment`, { method: "POST", body, redirect: "manual" }).catch(
    () => null,
  );
  await response?.body?.cancel();
  return response?.status === 303;
}

export async function crashDrill({ requests, clients, kills }) {
  const folder = await mkdtemp(join(tmpdir(), "dental-drill-"));
  const acknowledged = new Set();
  const mailed = [];
  const read = async (stream) => {
    const name = /^Appointment request: (Patient \d+)/m.exec(await text(stream))?.[1];
    if (name) mailed.push(name);
  };
  let mailServer = await startMailServer({ read });
  const { port: mailPort, url } = mailServer;
  const env = { PORT: await freePort(), DATA_DIR: join(folder, "data"), RATE_LIMIT: 0, SMTP_URL: url, MAIL_TO: DESK };
  // An empty folder and a bare environment keep any real settings out of the drill.
  const options = { cwd: folder, env };
  const serve = () => spawn(process.execPath, [COMMAND, "serve"], { ...options, stdio: "ignore" });
  let site = serve();
  const kill = () => site.kill("SIGKILL") && once(site, "exit");

  let next = 0;
  let isOver = false;
  async function client() {
    while (next < requests && !isOver) {
      const index = next++;
      while (!isOver && !(await post(`http://127.0.0.1:${env.PORT}`, index))) await setTimeout(100);
      if (!isOver) acknowledged.add(`Patient ${index}`);
    }
  }

  try {
    const posting = Promise.all(Array.from({ length: clients }, client));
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
      () => mailed.length >= acknowledged.size && new Set(mailed).size >= acknowledged.size,
      () => mailed.length,
    );

    const stored = JSON.parse(await run(folder, ["requests", "--json"], env)).map(({ name }) => name);
    const missingFrom = (names) => [...acknowledged].filter((name) => !names.has(name)).length;
    return {
      acknowledged: acknowledged.size,
      lost: missingFrom(new Set(stored)),
      storedTwice: stored.length - new Set(stored).size,
      undelivered: missingFrom(new Set(mailed)),
      mailedTwice: mailed.length - new Set(mailed).size,
    };
  } finally {
    isOver = true;
    await Promise.all([kill(), mailServer?.stop()]);
    await rm(folder, { recursive: true });
  }
}
