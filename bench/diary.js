// The diary, the list to call and the figures, with 8 dentists, at 10,000 and at 100,000 appointments.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { timePages, withSites } from "./desk.js";
import { realClinic } from "./support/clinic.js";
import { report } from "./support/measure.js";
import { inScratchFolder } from "./support/site.js";

const DENTISTS = Array.from({ length: 8 }, (_, index) => `dentist-${index}`);
const DAY = 86_400_000;

/** A Wednesday in the second week from now. */
const DATE = new Date(Date.now() + (10 - new Date().getUTCDay()) * DAY).toISOString().slice(0, 10);

const PAGES = {
  Day: () => `/desk/diary?date=${DATE}&branch=itwari`,
  Week: () => `/desk/diary?date=${DATE}&branch=itwari&view=week`,
  "The form's free times": () => `/free-times?date=${DATE}&branch=itwari&person=filling`,
  "Confirm's suggestions": () => `/desk/advice?date=${DATE}&branch=itwari&treatment=filling`,
  "Known patients": () => "/desk/known-patients?search=meera+jos",
  Inbox: () => "/desk",
  Calls: () => "/desk/calls",
  Figures: () => "/desk/figures",
  "Figures, 26 weeks": () => "/desk/figures?weeks=26",
};

async function withDentists(cwd) {
  await realClinic(cwd);
  const team = DENTISTS.map((id) => `${id}:\n  name: Dr ${id}\n  role: Dentist\n  worksAt:\n    - branch: itwari\n`);
  await writeFile(join(cwd, "content/team.yaml"), team.join(""));
  const booking = join(cwd, "content/booking.yaml");
  const lengths = "\nlengths: [{ treatment: filling, minutes: 30 }]\n";
  await writeFile(booking, (await readFile(booking, "utf8")).replace("\nlengths:\n", lengths));
}

export function benchDiary() {
  // Visits are booked a month ahead, 80 a day.
  const shape = { every: DAY / 80, answered: true, daysAhead: 30, dentists: DENTISTS };
  const time = async (sites) => report("Diary, calls and figures", await timePages(sites, PAGES));
  return inScratchFolder((folder) => withSites(folder, shape, time, withDentists));
}
