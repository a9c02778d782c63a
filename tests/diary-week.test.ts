// A week at the desk of a clinic with several dentists, with the taps counted.
import { expect, test } from "vitest";
import { listBooked } from "~/store/appointments";
import { axeFindings, DESKTOP, hydrated, openPage, PHONE, scrollsSideways, withBrowser } from "./support/browser";
import { india } from "./support/clock";
import { arrive, staffAt } from "./support/desk";
import { DIARY_EDITS } from "./support/diary";
import { siteForTest } from "./support/site";

const newTab = withBrowser();

test.each([PHONE, DESKTOP])(
  "three sittings, a family of four, a leave, a walk-in and an orthodontist, at $width px",
  { timeout: 240_000 },
  async (viewport) => {
    const site = await siteForTest({ edits: DIARY_EDITS });
    const asha = await staffAt(site);
    const page = await newTab({ viewport });
    await page.context().addCookies(asha.cookies);
    let taps = 0;
    const control = (name) => page.getByRole("button", { name }).or(page.getByRole("link", { name })).first();
    const tap = (name) => {
      taps++;
      return control(name).click();
    };
    const go = async (name) => {
      await Promise.all([page.waitForEvent("load"), tap(name)]);
      await hydrated(page);
    };
    const tapsFor = async (path, work) => {
      await openPage(page, site.url + path);
      taps = 0;
      await work();
      return taps;
    };
    const expectUsable = async () =>
      expect([await axeFindings(page), await scrollsSideways(page)], page.url()).toEqual([[], false]);
    const confirm = async () => {
      await tap(/^Confirm /);
      await go("Confirm this visit");
    };
    const latest = () => site.stored().at(-1);

    // Monday: a root canal and a family, both from the site.
    const canal = await arrive(site, { date: "2027-03-01", treatments: ["root-canal"], dentist: "root-canals" });
    expect(await tapsFor("/desk", confirm)).toBe(2);
    const companions = ["Sunita Patil", "Kabir Patil", "Tara Patil"].map((name) => ({ name, treatments: ["checkup"] }));
    await arrive(site, { name: "Ravi Patil", phone: "+91-9000000002", date: "2027-03-02", companions });
    expect(await tapsFor("/desk", confirm)).toBe(2);

    // The next two sittings. The specialist's Monday is then lost to leave, and that sitting is handed over.
    let sitting = canal;
    for (const _ of [2, 3]) {
      const booked = async () => {
        taps++;
        await go("Book the next sitting");
        await go("Book this visit");
      };
      // The first tap is on the patient's name, wherever it stands.
      expect(await tapsFor(`/desk/requests/${sitting.id}`, booked)).toBe(3);
      sitting = latest();
    }
    await openPage(page, `${site.url}/desk/leave`);
    await page.getByRole("radio", { name: "Root canal dentist" }).check();
    await page.getByLabel("First day").fill("2027-03-08");
    await go("Save the leave");
    await expectUsable();
    await go("Hand over to Lead dentist");

    // Wednesday: toothache in the lunch break.
    site.now = india("2027-03-03T16:00");
    await openPage(page, `${site.url}/desk/new?branch=itwari`);
    await page.getByLabel("Patient's name").fill("Imran Sheikh");
    await page.getByLabel("Time", { exact: true }).fill("16:00");
    await page.getByText("Itwari is open 10 AM–3 PM and 6–9 PM").waitFor();
    await expectUsable();
    await go("Book anyway");

    // A known caller, and braces with the visiting orthodontist.
    const known = async () => {
      await go(/^New/);
      await page.getByLabel("Phone number").fill("90000 00002");
      await tap(/Sunita Patil/);
      await tap(/^Today, 6 PM/);
      await page.getByText("The time is free").waitFor();
      await go("Book this visit");
    };
    expect(await tapsFor("/desk", known)).toBe(4);
    await openPage(
      page,
      `${site.url}/desk/new?patient=${site.stored().find(({ name }) => name === "Tara Patil").appointment.patientId}`,
    );
    await page.getByLabel("Treatment").selectOption("metal-braces");
    await page.getByLabel("Dentist").selectOption("smiles");
    await tap(/^Sat 6 Mar, 10 AM/);
    await page.getByText("with Cosmetic dentist").waitFor();
    await go("Book this visit");

    const week = listBooked(site.server.db, "2027-03-01", "2027-03-15");
    expect(
      week.map(({ date, time, minutes, name, dentist }) => `${date.slice(8)} ${time}+${minutes} ${name} ${dentist}`),
    ).toEqual([
      "01 1080+45 Meera Joshi root-canals",
      "02 1080+15 Ravi Patil lead",
      "02 1095+15 Sunita Patil lead",
      "02 1110+15 Kabir Patil lead",
      "02 1125+15 Tara Patil lead",
      "03 960+60 Imran Sheikh lead",
      "03 1080+60 Sunita Patil lead",
      "06 600+30 Tara Patil smiles",
      "08 1080+45 Meera Joshi lead",
      "15 1080+45 Meera Joshi root-canals",
    ]);
    expect(new Set(site.stored().map(({ appointment }) => appointment.patientId)).size).toBe(6);
    await openPage(page, `${site.url}/desk/diary?date=2027-03-02`);
    expect(await page.locator("main").textContent()).toMatch(/Ravi.*Sunita.*Kabir.*Tara/s);
    await expectUsable();
  },
);
