import { HOUR } from "~/domain/time";
import { arrive, staffAt } from "./desk";

/** A Monday morning's desk, with one request in every state. Nobody in it is real, and no number can be dialled. */
export async function sampleDay(site) {
  const asha = await staffAt(site, "Sample Receptionist");
  const { now } = site;
  let serial = 0;
  async function sent(hoursAgo, name, changes) {
    site.now = now - hoursAgo * HOUR;
    serial += 1;
    const phone = `+91-00000${String(serial).padStart(5, "0")}`;
    const request = await arrive(site, { name, phone, email: `sample${serial}@example.com`, ...changes });
    site.now = Math.min(now, site.now + 2 * HOUR);
    return request;
  }
  async function booked(name, branch, date, time, changes = {}) {
    const request = await sent(70, name, { branch, date, treatments: ["routine-checkup"], ...changes });
    await asha.act(request, "book", { branch, date, time });
    return request;
  }

  const attended = await booked("Example Patil", "itwari", "2027-03-01", "10:00");
  await asha.act(attended, "attended");
  const today = await booked("Demo Sheikh", "itwari", "2027-03-01", "11:30", { treatments: ["root-canal"] });
  await asha.act(today, "note", { note: "Second sitting. Bring the X-ray." });
  await booked("नमुना जोशी", "itwari", "2027-03-01", "18:00", { language: "mr", treatments: ["dentures"] });
  await booked("Sample Wadhwani", "jaripatka", "2027-03-01", "19:00", { treatments: ["metal-braces"] });
  await booked("Test Meshram", "itwari", "2027-03-02", "11:00", { email: null, treatments: ["filling"] });
  await booked("Demo Agrawal", "itwari", "2027-03-03", "19:00");
  const moving = await booked("Example Thakre", "jaripatka", "2027-03-04", "20:00", { treatments: ["veneers"] });
  const cancelled = await booked("Test Borkar", "itwari", "2027-03-05", "12:00");
  const unreached = await sent(30, "Demo Raut", {
    form: "quick",
    branch: null,
    date: null,
    time: null,
    window: "evening",
  });
  await asha.act(unreached, "no-answer", { note: "Phone switched off. Try after 6." });

  const exact = await sent(21.5, "Sample Deshmukh", { date: "2027-03-03", treatments: ["teeth-cleaning"] });
  const family = await sent(9, "Little Sample", {
    ...{ form: "family", bookerName: "Sample Deshmukh", bookerPhone: exact.phone, phone: exact.phone },
    ...{ branch: null, date: "2027-03-06", time: null, window: "morning", message: "She is six, and a bit nervous." },
  });
  const message = await sent(5, "Test Kulkarni", {
    ...{ form: "contact", phone: null, branch: null, date: null, time: null, treatments: [] },
    ...{ subject: "Paying in parts", message: "Can I pay for braces month by month?" },
  });
  await sent(3, "Cheap Offers", { suspectedSpam: true, treatments: ["other"], message: "Rank first on every search." });
  const urgent = await sent(0.3, "नमूना शर्मा", {
    ...{ language: "hi", urgent: true, date: "2027-03-01", time: 11 * 60, treatments: ["severe-toothache"] },
    message: "रात से दाँत में बहुत दर्द है।",
  });
  site.now = now;
  await site.post(`/visit/${moving.token}`, { action: "move", date: "2027-03-06", message: "After 8, if possible." });
  await site.post(`/visit/${cancelled.token}`, { action: "cancel" });
  return { asha, attended, today, moving, cancelled, unreached, exact, family, message, urgent };
}
