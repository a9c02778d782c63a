// How backups grow with the photos, on the first day and the second.
import { mkdir, readdir, rename, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { phoneSizedPhoto, realClinic } from "./support/clinic.js";
import { milliseconds, report } from "./support/measure.js";
import { inScratchFolder, run, serve } from "./support/site.js";

// Sampled, as the system's own peak figure starts from that of the parent process.
const PRINT_PEAK_MEMORY = `let peak = 0;
const note = () => (peak = Math.max(peak, process.memoryUsage.rss()));
setInterval(note, 10).unref();
process.on("exit", () => console.log("peak", note()));`;
const MEASURED = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(PRINT_PEAK_MEMORY)}` };

async function megabytesIn(folder) {
  const names = await readdir(folder, { recursive: true });
  const sizes = await Promise.all(names.map(async (name) => (await stat(join(folder, name))).size));
  return sizes.reduce((sum, size) => sum + size, 0) / 1e6;
}

/** Has the server make the day's backup, then dates it yesterday so that the next start makes another. */
async function dailyBackup(cwd, day) {
  const folder = join(cwd, "data/backups");
  await mkdir(folder, { recursive: true });
  const [known, before] = [await readdir(folder), await megabytesIn(folder)];
  await (await serve(cwd)).stop();
  const made = (await readdir(folder)).filter((name) => name.startsWith("daily-") && !known.includes(name)).sort();
  const [manifest, database] = await Promise.all(made.map((name) => stat(join(folder, name))));
  const date = new Date(Date.parse(made[0].slice(6, 16)) - 86_400_000).toISOString().slice(0, 10);
  for (const name of made) await rename(join(folder, name), join(folder, name.replace(/[\d-]{10}\./, `${date}.`)));
  return {
    [`${day} day, ms`]: Math.round(manifest.ctimeMs - database.birthtimeMs),
    [`${day} day, MB added`]: Number(((await megabytesIn(folder)) - before).toFixed(1)),
  };
}

async function command(cwd, words) {
  let said;
  const time = await milliseconds(async () => {
    said = await run(cwd, words, MEASURED);
  });
  return { [`${words[0]}, ms`]: time, [`${words[0]}, peak MB`]: Math.round(/peak (\d+)/.exec(said)[1] / 2 ** 20) };
}

function measure(photos, photo) {
  return inScratchFolder(async (cwd) => {
    await realClinic(cwd);
    for (let index = 0; index < photos; index++)
      await writeFile(join(cwd, `content/pictures/${index}.jpg`), Buffer.concat([photo, Buffer.from(`${index}`)]));
    const archive = join(cwd, "clinic.zip");
    return {
      "content, MB": Math.round(await megabytesIn(join(cwd, "content"))),
      ...(await dailyBackup(cwd, "first")),
      ...(await dailyBackup(cwd, "second")),
      ...(await command(cwd, ["backup", archive])),
      ...(await inScratchFolder((newMachine) => command(newMachine, ["restore", archive]))),
    };
  });
}

export async function benchBackups() {
  const photo = await phoneSizedPhoto();
  const [small, large] = [await measure(20, photo), await measure(200, photo)];
  report(
    "Backups",
    Object.fromEntries(
      Object.keys(small).map((name) => [name, { "20 photos": small[name], "200 photos": large[name] }]),
    ),
  );
}
