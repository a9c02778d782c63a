import { join } from "node:path";
import { expect, test } from "vitest";
import { addCalendarLink, listCalendarLinks } from "~/store/calendar-links";
import { closeDatabase, openDatabase } from "~/store/database";
import { restore } from "~/store/restore";
import { write } from "~/store/write";
import { AS_ASKED, arrive, staffAt } from "./support/desk";
import { DIARY_EDITS } from "./support/diary";
import { siteForTest } from "./support/site";
import { scratchDatabase, scratchFolder } from "./support/store";

const PAGE = "/desk/calendars";

async function clinic() {
  const site = await siteForTest({ edits: DIARY_EDITS });
  const asha = await staffAt(site);
  const versionOf = async (dentist) => (await asha.read(PAGE)).dentists.find(({ id }) => id === dentist).version;
  async function makeLink(dentist) {
    const { headers } = await asha.post(PAGE, { action: "make", dentist, version: await versionOf(dentist) });
    const cookie = `${asha.headers.cookie}; ${headers.getSetCookie()[0].split(";")[0]}`;
    const { fresh } = await (await site.get(headers.get("location"), { cookie, accept: "application/json" })).json();
    return new URL(fresh.address).pathname;
  }
  return { site, asha, makeLink, versionOf };
}

test("a feed has her own visits by initials, and follows a move, a hand-over and a cancellation", async () => {
  const { site, asha, makeLink } = await clinic();
  const [lead, rootCanals] = [await makeLink("lead"), await makeLink("root-canals")];
  const read = async (path) => (await site.get(path)).text();
  const meera = await arrive(site, { name: "मीरा जोशी", treatments: ["root-canal"] });
  await asha.act(meera, "book", { ...AS_ASKED, dentist: "lead" });
  const first = await read(lead);
  expect(first).toMatch(/DTSTART:20270310T123000Z\r\nDTEND:20270310T131500Z\r\nSUMMARY:मी\. जो\.\r\n/);
  expect(first).not.toMatch(new RegExp(`मीरा|canal|9000000001|${meera.id}|${meera.token}`, "i"));
  expect(await read(rootCanals)).not.toContain("VEVENT");

  await asha.act(meera, "book", { ...AS_ASKED, time: "19:00", dentist: "lead" });
  expect(await read(lead)).toContain(first.match(/UID:.*/)[0]);
  await asha.act(meera, "book", { ...AS_ASKED, time: "19:00", dentist: "root-canals" });
  expect(await read(lead)).not.toContain("VEVENT");
  expect(await read(rootCanals)).toContain("DTSTART:20270310T133000Z");
  await asha.act(meera, "cancelled");
  expect(await read(rootCanals)).not.toContain("VEVENT");
});

test("a link that is replaced, revoked or a former dentist's is not found, and none is logged or shown again", async () => {
  const { site, asha, makeLink, versionOf } = await clinic();
  const [old, link] = [await makeLink("lead"), await makeLink("lead")];
  const left = await write(site.server.db, () => addCalendarLink(site.server.db, "gone", "Asha", site.now));
  const statusOf = async (path) => (await site.get(path)).status;
  expect((await asha.post(PAGE, { action: "make", dentist: "lead", version: "" })).status).toBe(409);
  expect(await Promise.all([old, link, `/calendar/${left}/visits.ics`].map(statusOf))).toEqual([404, 200, 404]);
  expect((await (await asha.get(`${PAGE}?made=yes`)).text()) + site.logs.join()).not.toContain(link.split("/")[2]);
  await asha.post(PAGE, { action: "revoke", dentist: "lead", version: await versionOf("lead") });
  expect(await statusOf(link)).toBe(404);
});

test("a restore brings no link back", async () => {
  const { db } = scratchDatabase();
  await write(db, () => addCalendarLink(db, "lead", "Asha", 0));
  const [backup, dataDir] = [join(scratchFolder(), "backup.db"), scratchFolder()];
  await db.$client.backup(backup);
  await restore(backup, dataDir, 0, async () => {});
  const restored = openDatabase(dataDir);
  expect(listCalendarLinks(restored)).toEqual([]);
  closeDatabase(restored);
});
