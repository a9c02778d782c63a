import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { databaseFile } from "~/store/database";
import { AS_ASKED, arrive, current, staffAt } from "./support/desk";
import { siteForTest } from "./support/site";

const MIRA = { name: "Mira Joshi", phone: "+91-9000000002", email: null };
const pathOf = (request) => `/desk/patients/${request.appointment.patientId}`;
const idsOf = (cards) => cards.map(({ id }) => id);

async function clinic() {
  const site = await siteForTest();
  const asha = await staffAt(site);
  let day = 8;
  async function confirm(request) {
    await asha.act(request, "book", {
      ...AS_ASKED,
      date: `2027-03-${String(day++).padStart(2, "0")}`,
      together: "yes",
    });
    return current(site, request);
  }
  async function mergeForm(kept, other) {
    const [keep, id] = [kept, other].map(({ appointment }) => appointment.patientId);
    return { keep, with: id, stamp: (await asha.read(`${pathOf(kept)}/merge?with=${id}`)).stamp };
  }
  return { site, asha, confirm, mergeForm, book: async (changes) => confirm(await arrive(site, changes)) };
}

test("her page has her visits, notes and family, and her notes outlast Back to new", async () => {
  const { site, asha, book, confirm } = await clinic();
  const meera = await book();
  await book({ name: "Kabir Joshi" });
  const path = pathOf(meera);
  expect((await asha.post(path, { note: " " })).status).toBe(400);
  await Promise.all([1, 2].map(() => asha.post(path, { note: "Prefers evenings" })));
  await asha.act(meera, "new");
  expect(await asha.read(path)).toMatchObject({
    coming: [{ id: meera.id, status: "new" }],
    notes: [{ note: "Prefers evenings" }],
    family: [{ name: "Kabir Joshi" }],
    duplicates: [],
  });
  expect(await asha.read("/desk/known-patients?search=meera+jos")).toHaveLength(1);
  expect(pathOf(await confirm(meera))).toBe(path);
  expect(await (await site.get(`/visit/${meera.token}`)).text()).not.toContain("Prefers evenings");
  expect((await asha.get("/desk/patients/nobody")).status).toBe(404);
});

test("a merge keeps everything, happens once, and outlasts a booking, a correction and Back to new", async () => {
  const { site, asha, book, confirm, mergeForm } = await clinic();
  const [meera, mira] = [await book(), await book(MIRA)];
  const path = pathOf(meera);
  const unseen = await mergeForm(meera, mira);
  await asha.post(pathOf(mira), { note: "Nervous" });
  expect((await asha.post(`${path}/merge`, unseen)).status).toBe(409);
  const form = await mergeForm(meera, mira);
  expect((await asha.post(`${path}/merge`, { ...form, keep: "" })).status).toBe(400);
  for (const { headers } of await Promise.all([1, 2].map(() => asha.post(`${path}/merge`, form))))
    expect(headers.get("location")).toBe(`${path}?said=merged`);
  await asha.post(pathOf(mira), { note: "Written on the old page" });

  const later = await book(MIRA);
  await asha.post(`/desk/requests/${mira.id}/details`, { name: "Mira Joshi", phone: "9000000003", version: 1 });
  for (const one of [meera, mira]) await asha.act(one, "new");
  await confirm(mira);
  const page = await asha.read(path);
  expect(page.name).toBe("Meera Joshi");
  expect(idsOf(page.coming).sort()).toEqual(idsOf([meera, mira, later]).sort());
  expect(page.notes.map(({ note }) => note)).toEqual([
    "Written on the old page",
    expect.stringContaining("Mira Joshi"),
    "Nervous",
  ]);
  expect(await (await site.get(`/visit/${later.token}`)).text()).not.toContain(mira.id);
});

test("correcting a patient reaches her visits and not her relatives', and yields to a colleague", async () => {
  const { site, asha, book } = await clinic();
  const [first, second, kabir] = [await book(), await book(), await book({ name: "Kabir Joshi" })];
  const form = { name: "Meera Kale", phone: "9000000009", email: first.email, version: 0 };
  await asha.post(`${pathOf(first)}/details`, form);
  expect([first, second, kabir].map((one) => current(site, one).phone.at(-1))).toEqual(["9", "9", "1"]);
  expect((await site.get(`/visit/${first.token}`)).status).toBe(404);
  expect((await asha.read(pathOf(first))).coming).toHaveLength(2);
  expect((await asha.post(`${pathOf(first)}/details`, { ...form, name: "Meera K" })).status).toBe(409);
});

test("erasing a person leaves no trace of her, and the family that she led still moves together", async () => {
  const { site, asha, book } = await clinic();
  const person = (name) => ({ name, treatments: ["checkup"] });
  const meera = await book({ companions: [person("Kabir Joshi"), person("Tara Joshi")] });
  await book({ name: "Anil Joshi", email: null, companions: [person("Meera Joshi")] });
  await book({ name: "Aaji", phone: null, email: null, bookerName: "Meera Joshi", bookerPhone: meera.phone });
  const waiting = await arrive(site, { name: "Mira Joshi" });
  await arrive(site, { name: "Tara Joshi", email: null });
  const path = `${pathOf(meera)}/erase`;
  const unseen = await asha.read(path);
  await asha.post(pathOf(meera), { note: "Meera is nervous" });
  expect((await asha.post(path, { stamp: unseen.stamp })).status).toBe(409);

  const { stamp, visits, lookAlikes, mentions, warnings } = await asha.read(path);
  expect([visits.length, idsOf(lookAlikes), mentions.length, warnings.length]).toEqual([2, [waiting.id], 2, 1]);
  const kabir = site.stored().find(({ name }) => name === "Kabir Joshi");
  await asha.post(path, { stamp, also: [waiting.id, kabir.id] });
  expect(readFileSync(databaseFile(site.settings.dataDir), "latin1")).not.toMatch(/meera|mira joshi/i);
  expect(site.stored()).toHaveLength(5);

  await asha.act(kabir, "book", { ...AS_ASKED, date: "2027-03-17", together: "yes" });
  expect((await asha.read(`/desk/requests/${kabir.id}`)).links.party).toMatchObject([
    { name: "Tara Joshi", appointment: { date: "2027-03-17" } },
  ]);
});

test("a family's requests follow a corrected number or name", async () => {
  const { site, asha, book } = await clinic();
  const meera = await book({ companions: [{ name: "Kabr", treatments: ["checkup"] }] });
  const kabir = site.stored().at(-1);
  await asha.post(`/desk/requests/${meera.id}/details`, { name: meera.name, phone: "9000000009", version: 1 });
  const { phone, version } = current(site, kabir);
  await asha.post(`/desk/requests/${kabir.id}/details`, { name: "Kabir", phone, version });
  expect([phone, current(site, meera).companions[0].name]).toEqual(["+91-9000000009", "Kabir"]);
});
