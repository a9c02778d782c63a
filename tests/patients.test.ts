import { expect, onTestFinished, test } from "vitest";
import { historyOf } from "~/store/history";
import { messagesAbout } from "~/store/outbox";
import { patients } from "~/store/schema";
import { AS_ASKED, arrive, current, staffAt } from "./support/desk";
import { startMailServer } from "./support/mail-server";
import { siteForTest } from "./support/site";

async function clinic(env = {}) {
  const site = await siteForTest({ env });
  const asha = await staffAt(site);
  let hour = 10;
  return {
    site,
    asha,
    known: () =>
      site.server.db
        .select()
        .from(patients)
        .all()
        .map(({ name, email }) => `${name} ${email}`),
    async book(changes) {
      const request = await arrive(site, changes);
      await asha.act(request, "book", { ...AS_ASKED, time: `${hour++}:00` });
      return current(site, request);
    },
  };
}

test("only a booking by staff makes a patient, and a later request changes nothing of hers", async () => {
  const { site, known, book } = await clinic();
  await arrive(site);
  expect(known()).toEqual([]);
  const first = await book();
  const second = await book({ name: "meera joshi", email: "other@example.com" });
  await book({ name: "Kabir Joshi" });
  expect(known()).toEqual(["Meera Joshi meera@example.com", "Kabir Joshi meera@example.com"]);
  expect(second.appointment.patientId).toBe(first.appointment.patientId);
  expect(await (await site.get(`/visit/${second.token}`)).text()).not.toMatch(new RegExp(`${first.id}|>10 AM<`));
});

test("a move keeps the appointment, and its history and mail point at it", async () => {
  const inbox = await startMailServer();
  onTestFinished(inbox.stop);
  const { site, asha, book } = await clinic({ SMTP_URL: inbox.url });
  const meera = await book();
  await asha.act(meera, "book", AS_ASKED);
  const { db } = site.server;
  expect(current(site, meera).appointment).toEqual({ ...meera.appointment, time: 18 * 60 });
  expect(historyOf(db, meera.appointment.id, "appointmentId").map(({ action }) => action)).toEqual([
    "confirmed",
    "moved",
  ]);
  expect(messagesAbout(db, meera.id).at(-1)).toMatchObject({ kind: "reminder", appointmentId: meera.appointment.id });
});

test("a booking that is taken back leaves its history, and no patient", async () => {
  const { site, asha, known, book } = await clinic();
  const meera = await book();
  await asha.act(meera, "new");
  expect([current(site, meera).appointment, known(), historyOf(site.server.db, meera.id).length]).toEqual([
    null,
    [],
    2,
  ]);
});

test("a correction changes a patient whose only appointment it is, and otherwise parts the two", async () => {
  const { site, asha, known, book } = await clinic();
  const correct = ({ id, phone, email, version }, name) =>
    asha.post(`/desk/requests/${id}/details`, { name, phone, email, version });
  const [first, second] = [await book(), await book()];
  await correct(second, "Kabir Joshi");
  await correct(first, "Mira Joshi");
  expect(known()).toEqual(["Mira Joshi meera@example.com", "Kabir Joshi meera@example.com"]);
  expect(historyOf(site.server.db, first.appointment.patientId, "patientId")).toMatchObject([
    { note: "Name was Meera Joshi" },
  ]);
});

test("erasing takes a request's details from the patient, and the patient with her last request", async () => {
  const { asha, known, book } = await clinic();
  const erase = ({ id, version }) => asha.post("/desk/erase", { id, [`version-${id}`]: version });
  const [first, second] = [await book(), await book({ email: "new@example.com" })];
  await erase(first);
  expect(known()).toEqual(["Meera Joshi new@example.com"]);
  await erase(second);
  expect(known()).toEqual([]);
});
