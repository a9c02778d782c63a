import { expect, test } from "vitest";
import { wordingIn } from "~/delivery/wording";
import { PATIENT_KINDS } from "~/domain/message";
import { DAY } from "~/domain/time";
import { NOON } from "../../../tests/support/clock";
import { site } from "../../../tests/support/delivery";
import { aRequest } from "../../../tests/support/store";
import { letterText } from "./letter";
import { letterHtml } from "./letter-html";
import { patientLetter } from "./patient-letter";
import { staffLetter } from "./staff-letter";

const SITE_URL = "https://clinic.example";
const english = wordingIn("en", site);
const stored = (changes) =>
  aRequest({
    id: "DENT-ABC234-XYZ",
    token: "secret",
    createdAt: NOON,
    answerBy: NOON + DAY,
    revision: 0,
    visit: null,
    ...changes,
  });

test("the clinic sees who, when, where and what, and can call or chat with one tap", () => {
  const letter = staffLetter("request", stored({ urgent: true, message: "<b>Ouch</b>" }), english, SITE_URL);
  expect(letter.subject).toBe("[Urgent] Appointment request: Meera Joshi, Wednesday 10 March 2027, 6 PM, Itwari");
  expect(letterText(letter)).toContain("Please answer by 12 PM on Tuesday 2 March.");
  expect(letterText(letter)).toContain("Treatment: Check-up, or not sure");
  const html = letterHtml(letter);
  expect(html).toContain('href="tel:+919000000001"');
  expect(html).toContain('href="https://wa.me/919000000001"');
  expect(html).toContain("&lt;b&gt;Ouch&lt;/b&gt;");
  expect(html).not.toContain("secret");
});

test("with two numbers, each button says who will answer", () => {
  const request = stored({ bookerName: "Ravi Joshi", bookerPhone: "+91-9000000002" });
  const { links } = staffLetter("request", request, english, SITE_URL);
  expect(links.filter(({ href }) => href.startsWith("tel:"))).toEqual([
    { label: "Call Ravi Joshi", href: "tel:+919000000002" },
    { label: "Call Meera Joshi", href: "tel:+919000000001" },
  ]);
});

test("a confirmation gives the booked time and place, and the private link in the patient's language", () => {
  const request = stored({
    language: "mr",
    visit: { branch: "jaripatka", date: "2027-03-11", time: 19 * 60, treatments: [] },
  });
  const text = letterText(patientLetter("confirmed", request, english, SITE_URL, NOON));
  expect(text).toContain("Date: Thursday 11 March 2027\nTime: 7 PM\nBranch: Jaripatka");
  expect(text).toContain("Address: Jaripatka, Nagpur");
  const editions = { ...site.editions, mr: { ...site.editions.en, language: "mr" } };
  const marathi = patientLetter("confirmed", request, wordingIn("mr", { ...site, editions }), SITE_URL, NOON);
  expect(marathi.links[0].href).toBe("https://clinic.example/mr/visit/secret");
  expect(letterHtml(marathi)).toContain('<html lang="mr">');
});

test.each(PATIENT_KINDS)("until staff book it, the %s mail carries nothing that a visitor typed", (kind) => {
  const typed = "Free prizes";
  const request = stored({
    name: typed,
    bookerName: typed,
    bookerPhone: "+91-9000000002",
    subject: typed,
    message: typed,
  });
  const letter = patientLetter(kind, request, english, SITE_URL, NOON);
  expect(letterHtml(letter) + letterText(letter)).not.toMatch(/prizes|900000000/);
});
