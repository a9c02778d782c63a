// The built command, run as a user runs it.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { expect, onTestFinished } from "vitest";

export const CHECKOUT = resolve("bin/dental-site.js");
const BARE = { PATH: process.env.PATH, HOME: process.env.HOME, PORT: "0" };

export function commandIn(cwd, { command = CHECKOUT, env = {} } = {}) {
  const options = { cwd, env: { ...BARE, ...env } };
  return {
    run: (...words) =>
      new Promise((done) => {
        execFile(process.execPath, [command, ...words], options, (error, stdout, stderr) =>
          done({ code: error?.code ?? 0, said: stdout + stderr }),
        );
      }),

    async serve() {
      const server = spawn(process.execPath, [command, "serve"], options);
      const stopped = once(server, "exit");
      const stop = () => {
        server.kill();
        return stopped;
      };
      onTestFinished(stop);
      let said = "";
      for (const stream of [server.stdout, server.stderr]) stream.on("data", (chunk) => (said += chunk));
      await expect.poll(() => said, { timeout: 60_000 }).toContain("running at");
      return { url: /running at (\S+)/.exec(said)[1], said: () => said, stop, process: server };
    },
  };
}
