// The built command, run in a scratch folder with a bare environment, so that no real setting gets in.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposable } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

export const ROOT = join(import.meta.dirname, "../..");
export const COMMAND = join(ROOT, "bin/dental-site.js");

export async function inScratchFolder(work) {
  await using folder = await mkdtempDisposable(join(tmpdir(), "dental-bench-"));
  return await work(folder.path);
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function run(cwd, words, env = {}, input = "") {
  const running = promisify(execFile)(process.execPath, [COMMAND, ...words], { cwd, env, maxBuffer: Infinity });
  running.child.stdin.end(input);
  return (await running).stdout;
}

/** Starts a Node program that prints "running at ADDRESS". */
export async function start(words, options) {
  const child = spawn(process.execPath, words, { ...options, stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(child.stdout)) {
    const url = /running at (\S+)/.exec(line)?.[1];
    if (!url) continue;
    child.stdout.resume();
    return { url, pid: child.pid, stop: () => once(child.kill() && child, "exit") };
  }
  throw new Error(`${words.join(" ")} stopped before it was ready.`);
}

export function serve(cwd, env = {}) {
  return start([COMMAND, "serve"], { cwd, env: { PORT: "0", RATE_LIMIT: "0", ...env } });
}

/** The quick form's answers, different for each number. */
export function booking(number) {
  return new URLSearchParams({
    name: `Patient ${number}`,
    phone: `${9_000_000_000 + number}`,
    email: `patient${number}@example.com`,
    treatment: "checkup",
    timeSlot: "evening",
    key: String(number).padStart(32, "0"),
  });
}
