// The diary with 8 dentists, at 10,000 and at 100,000 appointments.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { loadFill, SIZES, timePages } from "./desk.js";
import { realClinic } from "./support/clinic.js";
import { report } from "./support/measure.js";
import { inScratchFolder, serve } from "./support/site.js";

const DENTISTS = Array.from({ length: 8 }, (_, index) => `dentist-${index}`);
const DAY = 86_400_000;

const PAGES = {
  Day: ({ date }) => `/desk/diary?date=${date}&branch=itwari`,
  Week: ({ date }) => `/desk/diary?date=${date}&branch=itwari&view=week`,
  "The form's free times": ({ date }) => `/free-times?date=${date}&branch=itwari&person=filling`,
  "Confirm's suggestions": ({ date }) => `/desk/advice?date=${date}&branch=itwari&treatment=filling`,
  "Known patients": () => "/desk/known-patients?search=meera+jos",
  Inbox: () => "/desk",
};

async function withDentists(cwd) {
  await realClinic(cwd);
  const team = DENTISTS.map((id) => `${id}:\n  name: Dr ${id}\n  role: Dentist\n  worksAt:\n    - branch: itwari\n`);
  await writeFile(join(cwd, "content/team.yaml"), team.join(""));
  const booking = join(cwd, "content/booking.yaml");
  const lengths = "\nlengths: [{ treatment: filling, minutes: 30 }]\n";
  await writeFile(booking, (await readFile(booking, "utf8")).replace("\nlengths:\n", lengths));
}

export async function benchDiary() {
  const fill = await loadFill();
  // A Wednesday in the second week from now. Visits are booked a month ahead, 80 a day.
  const date = new Date(Date.now() + (10 - new Date().getUTCDay()) * DAY).toISOString().slice(0, 10);
  const shape = { every: DAY / 80, answered: true, daysAhead: 30, dentists: DENTISTS };
  await inScratchFolder(async (folder) => {
    const sites = [];
    try {
      for (const size of SIZES) {
        const cwd = join(folder, String(size));
        await mkdir(cwd);
        await withDentists(cwd);
        sites.push({ date, ...fill(join(cwd, "data"), size, shape), ...(await serve(cwd)) });
      }
      report("Diary", await timePages(sites, PAGES));
    } finally {
      await Promise.all(sites.map((site) => site.stop()));
    }
  });
}
