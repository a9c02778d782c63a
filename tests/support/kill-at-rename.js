// Preloaded into a command, this kills it just before its nth rename.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

let left = Number(process.env.KILL_AT_RENAME);
const only = new RegExp(process.env.KILL_AT_PATH ?? "");
const counted =
  (rename) =>
  (...paths) => {
    if (only.test(paths[0]) && --left === 0) process.kill(process.pid, "SIGKILL");
    return rename(...paths);
  };
fs.renameSync = counted(fs.renameSync);
if (process.env.KILL_AT_PATH) fs.promises.rename = counted(fs.promises.rename);
syncBuiltinESMExports();
