// The desk's pages over HTTP, from the built command, at 10,000 and at 100,000 requests.
import { join } from "node:path";
import { expect, test } from "vitest";
import { newRequestId } from "~/domain/request";
import { addDays, DAY, HOUR, momentAt } from "~/domain/time";
import { closeDatabase, openDatabase } from "~/store/database";
import { addToSearch } from "~/store/search";
import { addAccount, addSignIn } from "~/store/staff";
import { commandIn } from "../tests/support/command";
import { scratchFolder } from "../tests/support/store";

const SIZES = [10_000, 100_000];
const ROUNDS = 60;
const NOW = Date.now();
const FIRST = "Asha Ravi Meera Kabir Sunita Imran Pooja Rahul मीरा अनिल सुनीता राहुल".split(" ");
const LAST = "Deshmukh Joshi Patil Sheikh Meshram Wadhwani Agrawal Raut Borkar जोशी पाटील".split(" ");

const SHAPES = {
  "30 a day, answered": { every: DAY / 30, answered: true },
  // The worst case: the queue, and the 30 days behind the figure, both hold everything.
  "a flood, none answered": { every: 20_000, answered: false },
};

// Spread evenly, as real numbers are. Three requests share each, as a family's do.
const phoneOf = (age) => String(6e9 + ((Math.floor(age / 3) * 2_654_435_761) % 4e9));

function fill(dataDir, size, { every, answered }) {
  const db = openDatabase(dataDir);
  const insert = db.$client.prepare(`insert into requests (serial, id, token, answers_hash, created_at, status, form,
    language, name, phone, branch, date, time, treatments, subject, message, urgent, suspected_spam, promise_kept,
    visit_branch, visit_date, visit_time) values (@serial, @id, @id, @id, @at, @status, 'exact', 'en', @name, @phone,
    'itwari', @date, @time, '["filling"]', '', '', 0, 0, @kept, iif(@kept, 'itwari', null), iif(@kept, @date, null),
    iif(@kept, @time, null))`);
  const note = db.$client.prepare(`insert into history (request_id, at, who, action, note)
    values (@id, @at, 'Bench', 'note', 'Rang twice.')`);
  let oldestId;
  db.$client.transaction(() => {
    for (let serial = 1; serial <= size; serial++) {
      const age = size - serial;
      const at = NOW - age * every;
      const done = answered && age >= 30;
      const row = {
        serial,
        id: newRequestId(at),
        at,
        status: done ? (age < 120 ? "confirmed" : "attended") : "new",
        name: `${FIRST[age % FIRST.length]} ${LAST[age % LAST.length]}`,
        phone: `+91-${phoneOf(age)}`,
        date: addDays(momentAt(at).date, 3),
        time: 600 + (age % 5) * 60,
        kept: done ? 1 : null,
      };
      insert.run(row);
      if (done) note.run({ id: row.id, at });
      addToSearch(db, row);
      oldestId ??= row.id;
    }
  })();
  const token = addSignIn(db, addAccount(db, "Bench", ""), NOW, NOW + HOUR);
  closeDatabase(db);
  return { headers: { cookie: `desk=${token}` }, oldestId };
}

const PAGES = {
  Inbox: () => "/desk",
  "Inbox, all": () => "/desk?show=all",
  "Inbox, one status and branch": () => "/desk?show=attended&branch=itwari",
  "Search, name": () => "/desk?search=meera+joshi",
  "Search, Devanagari": () => "/desk?search=मीरा",
  "Search, phone": () => `/desk?search=0${phoneOf(5000)}`,
  "Search, ID": ({ oldestId }) => `/desk?search=${oldestId}`,
  "Search, no match": () => "/desk?search=xavier",
  "Day view": () => "/desk/day",
};

async function timed({ url, headers }, path) {
  const start = performance.now();
  const response = await fetch(url + path, { headers, redirect: "manual" });
  const firstByte = performance.now() - start;
  let bytes = 0;
  for await (const chunk of response.body) bytes += chunk.length;
  expect(response.status).toBe(200);
  return { firstByte, all: performance.now() - start, bytes };
}

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
const rounded = (value) => Number(value.toFixed(1));

async function download(site) {
  let finished = false;
  const file = timed(site, "/desk/requests.csv").finally(() => (finished = true));
  const meanwhile = [];
  while (!finished) meanwhile.push((await timed(site, "/")).all);
  const { firstByte, all, bytes } = await file;
  return {
    MB: rounded(bytes / 1e6),
    "first byte, ms": rounded(firstByte),
    "whole file, ms": Math.round(all),
    "home page meanwhile, ms": rounded(median(meanwhile)),
  };
}

test.each(Object.keys(SHAPES))("%s", async (shape) => {
  const sites = [];
  for (const size of SIZES) {
    const folder = scratchFolder();
    const filled = fill(join(folder, "data"), size, SHAPES[shape]);
    sites.push({ ...filled, ...(await commandIn(folder).serve()) });
  }

  const table = {};
  for (const [page, pathOf] of Object.entries(PAGES)) {
    const times = sites.map(() => []);
    // In turns, so that whatever else the machine is doing weighs on both alike.
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, site] of sites.entries()) times[index].push((await timed(site, pathOf(site))).all);
    }
    const [small, large] = times.map(median);
    table[page] = { "10,000, ms": rounded(small), "100,000, ms": rounded(large), ratio: rounded(large / small) };
  }
  console.log(shape);
  console.table(table);
  console.table({ "CSV, 10,000": await download(sites[0]), "CSV, 100,000": await download(sites[1]) });
  expect(Math.max(...Object.values(table).map(({ ratio }) => ratio))).toBeLessThanOrEqual(2);
});
