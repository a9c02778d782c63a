// Rebuilds and restarts the real server on every change under src/, so there is no second way to run it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { createBuilder } from "vite";

const serve = () => spawn(process.execPath, ["bin/dental-site.js", "serve"], { stdio: "inherit" });

let server = serve();
let queue = Promise.resolve();
let pause;

async function rebuild() {
  await (await createBuilder({ logLevel: "warn" })).buildApp();
  if (server.kill()) await once(server, "exit");
  server = serve();
}

watch("src", { recursive: true }, () => {
  clearTimeout(pause);
  pause = setTimeout(() => {
    queue = queue.then(rebuild).catch((error) => console.error(error.message));
  }, 100);
});
