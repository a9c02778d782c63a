import { expect, test } from "vitest";
import { changeByStaff } from "~/actions/change-by-staff";
import { HOUR, instantAt } from "~/domain/time";
import { findRequest } from "~/store/requests";
import { deliveryRig } from "../../tests/support/delivery";
import { aRequest } from "../../tests/support/store";

const booked = (date) => ({ branch: "jaripatka", date, time: 19 * 60 });

async function received() {
  const rig = await deliveryRig();
  const delivery = await rig.start({ smtp: rig.smtp });
  const stored = await delivery.accept(aRequest());
  const subjects = (address) =>
    rig.inbox
      .to(address)
      .map(({ subject }) => subject)
      .slice(1);
  await expect.poll(() => rig.inbox.mails).toHaveLength(2);
  const change = (wanted, changesBefore = 0) => {
    const version = String(findRequest(rig.db, "id", stored.id).version + changesBefore);
    return changeByStaff(delivery.context, { id: stored.id, who: "Asha", version, wanted, note: "", alongside: [] });
  };
  const settled = () =>
    expect
      .poll(() => rig.messages(stored).filter(({ state, dueAt }) => state === "waiting" && dueAt <= rig.now))
      .toEqual([]);
  return { rig, change, settled, subjects };
}

test("staff get one alert four hours before the promise runs out", async () => {
  const { rig, settled, subjects } = await received();
  rig.now += 20 * HOUR;
  await settled();
  expect(subjects("desk@example.com")).toEqual([
    "Still waiting for an answer: Meera Joshi, Wednesday 10 March 2027, 6 PM, Itwari",
  ]);
});

test("a moved visit is reminded of once, at its new time, and raises no alert", async () => {
  const { rig, change, settled, subjects } = await received();
  await change(booked("2027-03-10"));
  await settled();
  await change(booked("2027-03-12"));
  await settled();
  for (const day of ["2027-03-09", "2027-03-11"]) {
    rig.now = instantAt(day, 10 * 60);
    await settled();
  }
  expect(subjects("meera@example.com")).toEqual([
    "Confirmed: your visit on Wednesday 10 March 2027, 7 PM",
    "Changed: your visit is now on Friday 12 March 2027, 7 PM",
    "Reminder: your visit on Friday 12 March 2027, 7 PM",
  ]);
  expect(subjects("desk@example.com")).toEqual([]);
});

test("a cancellation waits for a confirmation that is on its way", async () => {
  const { rig, change, settled, subjects } = await received();
  let release;
  rig.inbox.hold = new Promise((resolve) => {
    release = resolve;
  });
  await change(booked("2027-03-10"));
  await expect.poll(() => rig.inbox.arriving).toBe(3);
  rig.inbox.hold = Promise.resolve();
  await change("cancelled");
  await new Promise((resolve) => setTimeout(resolve, 300));
  release();
  await settled();
  expect(subjects("meera@example.com").map((subject) => subject.startsWith("Confirmed"))).toEqual([true, false]);
});

test("a visit cancelled before its confirmation went out gets only the cancellation", async () => {
  const { rig, change, settled, subjects } = await received();
  await Promise.all([change(booked("2027-03-10")), change("cancelled", 1)]);
  rig.now = instantAt("2027-03-09", 10 * 60);
  await settled();
  expect(subjects("meera@example.com")).toEqual(["Your visit is cancelled"]);
});

test("a reminder that is late for its visit is not sent", async () => {
  const { rig, change, settled, subjects } = await received();
  await change(booked("2027-03-10"));
  await settled();
  rig.now = instantAt("2027-03-10", 19 * 60);
  await settled();
  expect(subjects("meera@example.com")).toHaveLength(1);
});
