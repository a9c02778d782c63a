// Rebuilds and restarts the real server on every change under src/, so there is no second way to run it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { utimesSync, watch } from "node:fs";
import { createBuilder } from "vite";

// React then warns, in the browser's console and in this terminal.
process.env.NODE_ENV = "development";

let server;
let queue = Promise.resolve();
let pause;

async function rebuild() {
  await (await createBuilder({ logLevel: "warn", mode: "development" })).buildApp();
  // Looks out of date, so that `npm start` and `npm test` never take it for a real build.
  utimesSync("build/server/main.js", 0, 0);
  if (server?.kill()) await once(server, "exit");
  server = spawn(process.execPath, ["bin/dental-site.js", "serve"], { stdio: "inherit" });
}

function rebuildSoon() {
  clearTimeout(pause);
  pause = setTimeout(() => {
    queue = queue.then(rebuild).catch((error) => console.error(error.message));
  }, 100);
}

watch("src", { recursive: true }, rebuildSoon);
rebuildSoon();
