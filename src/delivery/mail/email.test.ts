import { expect, test } from "vitest";
import { wordingIn } from "~/content/wording";
import { PATIENT_KINDS } from "~/domain/message";
import { DAY } from "~/domain/time";
import { NOON } from "../../../tests/support/clock";
import { site } from "../../../tests/support/delivery";
import { aRequest } from "../../../tests/support/store";
import { emailText } from "./email";
import { emailHtml } from "./email-html";
import { patientEmail } from "./patient-email";
import { staffEmail } from "./staff-email";

const SITE_URL = "https://clinic.example";
const english = wordingIn("en", site);
const stored = (changes) =>
  aRequest({
    id: "DENT-ABC234-XYZ",
    token: "secret",
    createdAt: NOON,
    answerBy: NOON + DAY,
    revision: 0,
    appointment: null,
    ...changes,
  });

test("the clinic sees who, when, where and what, and can call or chat with one tap", () => {
  const mail = staffEmail("request", stored({ urgent: true, message: "<b>Ouch</b>" }), english, SITE_URL);
  expect(mail.subject).toBe("[Urgent] Appointment request: Meera Joshi, Wednesday 10 March 2027, 6 PM, Itwari");
  expect(emailText(mail)).toContain("Please answer by 12 PM on Tuesday 2 March.");
  expect(emailText(mail)).toContain("Treatment: Check-up, or not sure");
  const html = emailHtml(mail);
  expect(html).toContain('href="tel:+919000000001"');
  expect(html).toContain('href="https://wa.me/919000000001"');
  expect(html).toContain("&lt;b&gt;Ouch&lt;/b&gt;");
  expect(html).not.toContain("secret");
});

test("with two numbers, each button says who will answer", () => {
  const request = stored({ bookerName: "Ravi Joshi", bookerPhone: "+91-9000000002" });
  const { links } = staffEmail("request", request, english, SITE_URL);
  expect(links.filter(({ href }) => href.startsWith("tel:"))).toEqual([
    { label: "Call Ravi Joshi", href: "tel:+919000000002" },
    { label: "Call Meera Joshi", href: "tel:+919000000001" },
  ]);
});

test("a confirmation gives the booked time and place, and the private link in the patient's language", () => {
  const request = stored({
    language: "mr",
    appointment: { branch: "jaripatka", date: "2027-03-11", time: 19 * 60, treatments: [] },
  });
  const text = emailText(patientEmail("confirmed", request, english, SITE_URL, NOON));
  expect(text).toContain("Date: Thursday 11 March 2027\nTime: 7 PM\nBranch: Jaripatka");
  expect(text).toContain("Address: Jaripatka, Nagpur");
  const byLanguage = { ...site.byLanguage, mr: { ...site.byLanguage.en, language: "mr" } };
  const marathi = patientEmail("confirmed", request, wordingIn("mr", { ...site, byLanguage }), SITE_URL, NOON);
  expect(marathi.links[0].href).toBe("https://clinic.example/mr/visit/secret");
  expect(emailHtml(marathi)).toContain('<html lang="mr">');
});

// A recall goes only to a patient whom staff have booked.
test.each(PATIENT_KINDS.filter((kind) => kind !== "recall"))(
  "until staff book it, the %s mail carries nothing that a visitor typed",
  (kind) => {
    const typed = "Free prizes";
    const request = stored({
      name: typed,
      bookerName: typed,
      bookerPhone: "+91-9000000002",
      subject: typed,
      message: typed,
    });
    const mail = patientEmail(kind, request, english, SITE_URL, NOON);
    expect(emailHtml(mail) + emailText(mail)).not.toMatch(/prizes|900000000/);
  },
);
