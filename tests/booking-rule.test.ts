// Dentists, lengths, chairs and leave, as the desk's forms post them.
import { expect, onTestFinished, test } from "vitest";
import { HOUR } from "~/domain/time";
import { listParty } from "~/store/requests";
import { india } from "./support/clock";
import { AS_ASKED, arrive, current, staffAt } from "./support/desk";
import { DIARY_EDITS } from "./support/diary";
import { editorAt } from "./support/editor";
import { startMailServer } from "./support/mail-server";
import { siteForTest } from "./support/site";

async function clinic(env) {
  const site = await siteForTest({ edits: DIARY_EDITS, env });
  const asha = await staffAt(site);
  const advice = (fields) => asha.read(`/desk/advice?${new URLSearchParams({ ...AS_ASKED, ...fields })}`);
  const book = async (asked, fields = {}) => {
    const request = await arrive(site, asked);
    const { status } = await asha.act(request, "book", { ...AS_ASKED, ...fields });
    return { ...current(site, request), answer: status };
  };
  return { site, asha, advice, book, visit: (request) => current(site, request).appointment };
}

const CANAL = { treatments: ["root-canal"] };

test("two dentists at 6 PM are no clash, nor four check-ups in an hour, but a third patient is", async () => {
  const { book, advice } = await clinic();
  const first = await book(CANAL, { dentist: "root-canals" });
  const others = [];
  for (const time of ["18:00", "18:15", "18:30", "18:45"])
    others.push(await book({ name: "Ravi Patil", treatments: ["checkup"] }, { time }));
  expect([first, ...others].map(({ appointment }) => [appointment.dentist, appointment.minutes])).toEqual([
    ["root-canals", 45],
    ...Array(4).fill(["lead", 15]),
  ]);
  const third = await book(CANAL);
  expect([third.answer, third.appointment]).toEqual([409, null]);
  const { suggestions } = await advice({ id: third.id, dentist: "root-canals" });
  expect(suggestions.map(({ date, time }) => `${date} ${time / 60}`)).toEqual([
    "2027-03-10 18.75",
    "2027-03-10 19",
    "2027-03-10 20",
    "2027-03-12 18",
    "2027-03-15 18",
  ]);
});

test("two people who take the last gap at once cannot both succeed unawares", async () => {
  const { site, asha } = await clinic();
  const both = [await arrive(site, CANAL), await arrive(site, { ...CANAL, name: "Ravi Patil" })];
  const answers = await Promise.all(both.map((one) => asha.act(one, "book", { ...AS_ASKED, dentist: "root-canals" })));
  expect(answers.map(({ status }) => status).sort()).toEqual([303, 409]);
});

test("a visit in the lunch break is booked after a warning and reminded, and a later closure still strands it", async () => {
  const inbox = await startMailServer();
  onTestFinished(inbox.stop);
  const { site, asha, book, advice } = await clinic({ SMTP_URL: inbox.url, MAIL_TO: "desk@example.com" });
  const request = await book({}, { time: "16:00" });
  const { warnings } = (await advice({ id: request.id, time: "16:00" })).verdict;
  expect([request.answer, warnings[0].text]).toEqual([
    409,
    "On Wednesday 10 March, Itwari is open 10 AM–3 PM and 6–9 PM.",
  ]);
  expect((await asha.act(request, "book", { ...AS_ASKED, time: "17:00", alongside: warnings[0].key })).status).toBe(
    409,
  );
  await asha.act(request, "book", { ...AS_ASKED, time: "16:00", alongside: warnings[0].key });
  expect((await asha.read("/desk/closures")).toMove).toEqual([]);

  site.now = india("2027-03-10T16:00") - 20 * HOUR;
  site.server.delivery.resume();
  await expect
    .poll(async () => (await asha.read(`/desk/requests/${request.id}`)).deliveries)
    .toContainEqual(expect.objectContaining({ what: "Reminder to the patient", state: "Sent" }));
  await asha.post("/desk/closures", { branch: "all", firstDay: "2027-03-10" });
  expect((await asha.read("/desk/closures")).toMove).toHaveLength(1);
});

test("leave lists her visits to move or hand over, and tells neither the public nor the patient", async () => {
  const { site, asha, book, visit } = await clinic();
  const request = await book(CANAL, { dentist: "root-canals" });
  const pages = () =>
    Promise.all(
      ["/", "/team/root-canals", `/visit/${request.token}`].map(async (path) => (await site.get(path)).text()),
    );
  const before = await pages();
  await asha.post("/desk/leave", { dentist: "root-canals", firstDay: "2027-03-08", lastDay: "2027-03-12" });
  expect(await pages()).toEqual(before);
  expect((await asha.read("/desk")).overview).toMatchObject({ toMove: 0, toHandOver: 1 });
  expect((await asha.read("/desk/leave")).takers).toEqual({ [request.id]: [{ id: "lead", name: "Lead dentist" }] });

  await asha.act(request, "book", { ...AS_ASKED, dentist: "lead" });
  expect([visit(request).dentist, current(site, request).revision]).toEqual(["lead", request.revision]);
  expect((await asha.read("/desk/leave")).toMove).toEqual([]);
});

test("taking a dentist's day away in the editor names her visits first", async () => {
  const { site, asha, book } = await clinic();
  await book(CANAL, { dentist: "root-canals" });
  const form = await editorAt(site.url, asha.headers).open("dentists");
  expect((await form.set([1, "worksAt", 0, "branch"], "jaripatka").send()).visits).toEqual([
    expect.stringContaining("Meera"),
  ]);
});

test("a family is booked back to back, moves as one, and is cancelled by its one link", async () => {
  const { site, asha, book } = await clinic();
  const companions = [
    { name: "Kabir", treatments: ["filling"] },
    { name: "Tara", treatments: ["checkup"] },
  ];
  const lead = await book({ companions }, { together: "yes" });
  const family = () =>
    [current(site, lead), ...listParty(site.server.db, lead.id)].map(
      ({ name, status, appointment }) => `${name} ${status} ${appointment.time}`,
    );
  expect(family()).toEqual(["Meera Joshi confirmed 1080", "Kabir confirmed 1095", "Tara confirmed 1125"]);
  await asha.act(lead, "book", { ...AS_ASKED, time: "18:15", together: "yes" });
  expect(family()).toEqual(["Meera Joshi confirmed 1095", "Kabir confirmed 1110", "Tara confirmed 1140"]);
  await site.post(`/visit/${lead.token}`, { action: "cancel" });
  expect(family().filter((one) => one.includes("cancelled"))).toHaveLength(3);
});

test("the next sitting keeps the patient, treatment and dentist, on her next day", async () => {
  const { site, asha, book } = await clinic();
  const first = await book({ treatments: ["painless-rct-in-nagpur"] }, { dentist: "root-canals" });
  await asha.post("/desk/leave", { dentist: "root-canals", firstDay: "2027-03-17" });
  const { form } = await asha.read(`/desk/new?after=${first.id}`);
  await asha.post("/desk/new", form.values);
  const { patientId, dentist, treatments, minutes } = first.appointment;
  expect(site.stored()[1].appointment).toMatchObject({
    patientId,
    dentist,
    treatments,
    minutes,
    date: "2027-03-19",
    time: 1080,
  });
});
