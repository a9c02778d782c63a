import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { SAMPLE_CONTENT } from "~/config/settings";
import { loadSite } from "~/content/load";
import { locales } from "~/i18n/locales";
import { formRules } from "~/site/booking/setup";
import { FORMS } from "../../tests/support/forms";
import { readForm } from "./forms";
import { instantAt } from "./time";

const now = instantAt("2027-03-01", 9 * 60);
const { site } = await loadSite(SAMPLE_CONTENT, { clock: () => now, dataDir: tmpdir() });
const { clinic, treatments } = site.byLanguage.en;

function read(form, changes, facts = {}) {
  const data = new FormData();
  for (const [name, value] of Object.entries({ ...FORMS[form].answers, ...changes }))
    for (const one of [value].flat()) data.append(name, one);
  return readForm(form, data, formRules({ ...clinic, ...facts }, { treatments, team: [] }, locales.en, now));
}

test("the exact-time form offers 37 treatments in nine groups", () => {
  expect(treatments.exact.map(({ options }) => options.length)).toEqual([5, 6, 4, 5, 4, 4, 3, 3, 3]);
});

test.each([
  ["exact", { fullName: "   " }, "Full name must be at least 2 characters."],
  ["exact", { fullName: "\u200b\u200b" }, "Full name must be at least 2 characters."],
  ["exact", { fullName: "x".repeat(201) }, "Please keep this to 200 characters or fewer."],
  ["exact", { phone: "+44 20 7946 0000" }, "Phone number must be in format +91-XXXXXXXXXX"],
  ["exact", { date: "2027-02-28" }, "Appointment date cannot be in the past."],
  ["exact", { date: "2027-06-02" }, "Please select a date up to Tuesday 1 June 2027."],
  [
    "exact",
    { date: "03/04/2027" },
    "That date can be read as day-month or month-day. Please write the month as a word.",
  ],
  ["exact", { date: "2027-03-07" }, "Itwari is closed on Sunday 7 March. Please select another day or branch."],
  [
    "exact",
    { branch: "jaripatka", timeSlot: "10:00 AM" },
    "That time is not available. On Wednesday 10 March you can choose 7 PM, 8 PM and 9 PM.",
  ],
  ["exact", { treatmentType: "Root canal treatment" }, "Please select a treatment type."],
  ["quick", { branch: "sadar" }, "Please select one of the listed branches."],
  ["quick", { branch: "jaripatka" }, "That time slot is not available. The open hours are 7–10 PM."],
  ["family", { message: "x".repeat(5001) }, "Please keep this to 5000 characters or fewer."],
])("%s refuses %j", (form, changes, message) => {
  expect(Object.values(read(form, changes).errors)).toEqual([message]);
});

test("untidy answers give the same request as tidy ones", () => {
  const untidy = {
    fullName: " Asha \t Deshmukh",
    branch: " ITWARI",
    date: "10 march 2027",
    timeSlot: "19:00",
    message: "One\r\nTwo\u001b\r\n",
  };
  expect(read("exact", untidy)).toEqual(read("exact", { message: "One\nTwo" }));
});

test("the pain tick and the emergency options mark a request urgent", () => {
  const readings = [
    read("exact", { treatmentType: "swelling" }),
    read("quick", { urgent: "yes" }),
    read("family", { urgent: "on" }),
    read("exact", {}),
  ];
  expect(readings.map(({ request }) => request.urgent)).toEqual([true, true, true, false]);
});

test("the quick form keeps a foreign number whole", () => {
  expect(read("quick", { phone: "+44 20 7946 0000" }).request.phone).toBe("+442079460000");
});

test("the owner can make the e-mail optional on every form, and a message then needs some way to answer it", () => {
  expect(read("quick", { email: "" }, { emailRequired: false }).request.email).toBeNull();
  const message = (answers, emailRequired = false) => read("contact", answers, { emailRequired });
  expect(message({ email: "", phone: "90000 00001" }).request.email).toBeNull();
  expect(message({ phone: "" }).request.phone).toBeNull();
  expect(message({ email: "", phone: "" }).errors).toEqual({
    email: "Please enter an e-mail address or a phone number.",
  });
  expect(Object.keys(message({ email: "", phone: "9" }).errors)).toEqual(["phone"]);
  expect(message({ email: "", phone: "90000 00001" }, true).errors).toHaveProperty("email");
});
