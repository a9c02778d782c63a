import { expect, test } from "vitest";
import { write } from "~/store/write";
import { india } from "./support/clock";
import { arrive, current, staffAt } from "./support/desk";
import { DIARY_EDITS } from "./support/diary";
import { siteForTest } from "./support/site";

const [TUESDAY, WEDNESDAY, FIRST_SATURDAY] = ["2027-03-09", "2027-03-10", "2027-03-06"];
const CALLER = { name: "Kavita Rao", phone: "9876543210", treatment: "filling", branch: "itwari", date: TUESDAY };

async function clinic() {
  const site = await siteForTest({ edits: DIARY_EDITS });
  const staff = await staffAt(site);
  const verdictOn = async (fields) => (await staff.read(`/desk/advice?${new URLSearchParams(fields)}`)).verdict;
  const warningsOn = async (fields) => (await verdictOn(fields)).warnings.map(({ text }) => text);
  /** Books it whatever the warnings. */
  async function book(request, fields) {
    const { warnings, nearby } = await verdictOn({ id: request.id, ...fields });
    const alongside = [...warnings.map(({ key }) => key), ...nearby.map(({ id }) => id)];
    expect((await staff.act(request, "book", { ...fields, alongside })).status).toBe(303);
  }
  /** As a visit booked before the clinic named its dentists. */
  async function undecided(treatment, time) {
    const request = await arrive(site, { name: "Early Booking", treatments: [treatment] });
    await book(request, { branch: "itwari", ...time });
    await write(site.server.db, () => site.server.db.$client.exec("update appointments set dentist = null"));
    return request;
  }
  async function family(time, treatment = "filling") {
    const companions = ["Meera", "Rohan"].map((name) => ({ name, treatments: [treatment] }));
    const lead = await arrive(site, { treatments: ["filling"], companions });
    await book(lead, { branch: "itwari", together: "yes", ...time });
    return site.stored();
  }
  return { site, staff, verdictOn, warningsOn, book, undecided, family };
}

test("a visit with no dentist yet keeps the only one who could see it, and is listed when she takes leave", async () => {
  const { staff, verdictOn, undecided } = await clinic();
  const evening = { date: TUESDAY, time: "19:00" };
  const early = await undecided("filling", evening);
  const elsewhere = { ...evening, branch: "jaripatka", treatment: "filling" };
  expect(await verdictOn(elsewhere)).toMatchObject({ lines: [expect.stringMatching(/Gum/)], nearby: [] });
  expect((await verdictOn({ ...elsewhere, dentist: "lead" })).nearby).toMatchObject([{ id: early.id, isClash: true }]);

  expect((await staff.read("/desk/leave")).toMove).toEqual([]);
  await staff.post("/desk/leave", { dentist: "lead", firstDay: TUESDAY });
  expect((await staff.read("/desk/leave")).toMove.map(({ id }) => id)).toEqual([early.id]);

  const morning = { date: FIRST_SATURDAY, time: "11:00" };
  await undecided("root-canal", morning);
  const isClash = async (treatment) =>
    (await verdictOn({ ...morning, branch: "itwari", treatment })).nearby.some((one) => one.isClash);
  expect([await isClash("filling"), await isClash("metal-braces")]).toEqual([true, false]);
});

test("staff are warned of the wrong dentist, a time that has passed and a visit long after closing", async () => {
  const { site, warningsOn } = await clinic();
  const saturday = { branch: "itwari", date: FIRST_SATURDAY, time: "12:00", treatment: "root-canal" };
  expect(await warningsOn({ ...saturday, dentist: "smiles" })).toEqual([
    expect.stringContaining("is not listed for this treatment"),
  ]);
  const closing = { branch: "itwari", date: TUESDAY, time: "15:00" };
  expect(await warningsOn({ ...closing, minutes: "30" })).toEqual([]);
  expect(await warningsOn({ ...closing, minutes: "120" })).toEqual([expect.stringContaining("Itwari is open")]);

  site.now = india(`${TUESDAY}T11:40`);
  expect(await warningsOn({ ...closing, time: "11:00", minutes: "30" })).toEqual(["That time has passed."]);
  expect(await warningsOn({ ...closing, time: "11:30", minutes: "30" })).toEqual([]);
});

test("preferring a dentist who does not do the treatment shows the times of those who do", async () => {
  const { site } = await clinic();
  const { slug } = site.server.site().byLanguage.en.team.find(({ id }) => id === "smiles");
  const times = async (query) => (await site.get(`/free-times?branch=itwari&person=root-canal${query}`)).json();
  expect(await times(`&dentist=${slug}`)).toEqual(await times(""));
});

test("a patient is booked in two places at once only after a warning, and a changed retry is saved", async () => {
  const { site, staff } = await clinic();
  const first = { ...CALLER, time: "19:00", key: "a".repeat(32) };
  await staff.post("/desk/new", first);
  await staff.post("/desk/new", { ...first, minutes: "90" });
  expect(site.stored().map(({ appointment }) => appointment.minutes)).toEqual([90]);

  const second = { ...first, branch: "jaripatka", key: "b".repeat(32) };
  const refused = await staff.post("/desk/new", second);
  const page = await refused.text();
  expect([refused.status, page]).toEqual([409, expect.stringContaining("This patient has another visit then.")]);
  const [, alongside] = page.match(/name="alongside" value="([^"]+)"/);
  expect((await staff.post("/desk/new", { ...second, alongside })).status).toBe(303);
});

test("booking a cancelled family again brings back only those who were cancelled with it", async () => {
  const { site, staff, book, family } = await clinic();
  const time = { branch: "itwari", date: WEDNESDAY, time: "11:00", together: "yes" };
  const [lead, meera, rohan] = await family(time);
  await staff.act(lead, "cancelled", { together: "yes" });
  await book(lead, time);
  expect(site.stored().map(({ status }) => status)).toEqual(["confirmed", "confirmed", "confirmed"]);

  await book(meera, { ...time, date: TUESDAY });
  await staff.act(rohan, "cancelled");
  expect((await staff.read(`/desk/requests/${lead.id}`)).card.companions).toEqual([]);
  for (const action of ["cancelled", "new"]) {
    await staff.act(lead, action, { together: "yes" });
    await book(lead, time);
    expect([current(site, meera).appointment.date, current(site, rohan).status]).toEqual([TUESDAY, "cancelled"]);
  }
});

test("a relative keeps her dentist when the family moves, and the calendar leaves out a visit hours later", async () => {
  const { site, book, family } = await clinic();
  const saturday = { branch: "itwari", date: FIRST_SATURDAY };
  const [lead, meera, rohan] = await family({ ...saturday, time: "10:00" }, "metal-braces");
  await book(meera, { ...saturday, time: "10:30", dentist: "smiles" });
  await book(lead, { ...saturday, time: "11:00", together: "yes" });
  expect(current(site, meera).appointment).toMatchObject({ time: 11 * 60 + 30, dentist: "smiles" });

  await book(rohan, { ...saturday, time: "18:00" });
  const calendar = await (await site.get(`/visit/${lead.token}/visit.ics`)).text();
  expect(calendar).toContain("DTSTART:20270306T053000Z\r\nDTEND:20270306T063000Z");
});

test("a relative's notice holds while the first request is back to new", async () => {
  const { site, staff, family } = await clinic();
  const [lead] = await family({ date: TUESDAY, time: "11:00" });
  site.now = india("2027-03-08T13:00");
  await staff.act(lead, "new");
  await site.post(`/visit/${lead.token}`, { action: "cancel" });
  expect(site.stored().map(({ status }) => status)).toEqual(["new", "confirmed", "confirmed"]);
});

test("a family that runs past midnight ends on the next day", async () => {
  const { family } = await clinic();
  const visits = (await family({ date: TUESDAY, time: "23:30" })).map(({ appointment }) => appointment);
  expect(visits.map(({ date, time }) => [date, time])).toEqual([
    [TUESDAY, 23 * 60 + 30],
    [WEDNESDAY, 0],
    [WEDNESDAY, 30],
  ]);
});
