import { expect, onTestFinished, test, vi } from "vitest";
import { wordingIn } from "~/content/wording";
import { site, standIns } from "../../tests/support/delivery";
import { answer, dropConnection, hang } from "../../tests/support/providers";
import { aRequest } from "../../tests/support/store";
import { sendFromBrowser } from "./browser";

const ID = "DENT-ABC234-XYZ";
const send = (request, settings) =>
  sendFromBrowser(request, ID, wordingIn("en", site), { formspree: null, emailJs: null, ...settings });

const exact = aRequest({ treatments: ["routine-checkup"] });
const quick = aRequest({ form: "quick", date: null, time: null, window: "evening", message: "Left side" });
const family = aRequest({
  form: "family",
  bookerName: "Anil Joshi",
  bookerPhone: "+91-9000000002",
  time: null,
  window: "morning",
  treatments: ["scaling", "braces"],
});
const contact = aRequest({
  form: "contact",
  phone: null,
  branch: null,
  date: null,
  time: null,
  treatments: [],
  subject: "Fees",
  message: "How much?",
});

const withoutTypedText = (body) => ({
  ...body,
  template_params: { ...body.template_params, patient_name: "Patient", patient_phone: "" },
});

test("the exact-time form goes to EmailJS: the clinic first, then the patient", async () => {
  const { providers, formspree, emailJs } = await standIns();
  await send(exact, { formspree, emailJs: { ...emailJs, privateKey: null } });
  const payload = (template_id) => ({
    service_id: "service",
    template_id,
    user_id: "public-key",
    template_params: {
      patient_name: "Meera Joshi",
      patient_email: "meera@example.com",
      patient_phone: "+91-9000000001",
      appointment_date: "Wednesday, March 10, 2027",
      appointment_time: "6:00 PM",
      treatment_type: "Routine check-up",
      appointment_id: ID,
      message: "No additional message provided.",
      branch: "Itwari",
    },
  });
  expect(providers.calls).toMatchObject([{ path: "/api/v1.0/email/send" }]);
  await expect
    .poll(() => providers.calls.map(({ body }) => body))
    .toEqual([payload("to-clinic"), withoutTypedText(payload("to-patient"))]);
});

test("the other forms go to Formspree: bookings as JSON, a message as multipart data", async () => {
  const { providers, formspree, emailJs } = await standIns();
  for (const request of [family, quick, contact]) await send(request, { formspree, emailJs });
  expect(
    providers.calls.map(({ path, headers }) => [path, headers["content-type"].split(";")[0], headers.accept]),
  ).toEqual([
    ["/f/bookingform", "application/json", "application/json"],
    ["/f/bookingform", "application/json", "application/json"],
    ["/f/contactform", "multipart/form-data", "application/json"],
  ]);
  const [name, phone, email] = ["Meera Joshi", "+91-9000000001", "meera@example.com"];
  expect(providers.calls.map(({ body }) => body)).toEqual([
    {
      bookingPersonName: "Anil Joshi",
      bookingPersonPhone: "+91-9000000002",
      patientName: name,
      patientPhone: phone,
      email,
      date: "10-03-2027",
      timeSlot: "Morning (10 AM–3 PM)",
      treatments: "Scaling and cleaning, Braces",
      message: "",
      branch: "Itwari",
      requestId: ID,
    },
    {
      name,
      phone,
      email,
      treatment: "Check-up, or not sure",
      timeSlot: "Evening (6–9 PM)",
      message: "Left side",
      branch: "Itwari",
      requestId: ID,
    },
    { name, email, phone: "", subject: "Fees", message: "How much?", requestId: ID },
  ]);
});

test("a form whose own provider is missing uses the other, and loses no answer", async () => {
  const { providers, formspree, emailJs } = await standIns();
  await send({ ...exact, email: null, urgent: true }, { formspree: { ...formspree, bookingId: null } });
  await send({ ...family, suspectedSpam: true }, { emailJs });
  await send(contact, { emailJs });
  const [first, second, third] = providers.calls;
  expect(first).toMatchObject({
    path: "/f/contactform",
    body: { fullName: "Meera Joshi", timeSlot: "6:00 PM", message: "[Urgent]" },
  });
  expect(first.body).not.toHaveProperty("email");
  expect(second.body.template_params.message).toBe("[Possible spam]\nBooked by: Anil Joshi, +91-9000000002");
  expect(third.body.template_params).toMatchObject({
    treatment_type: "Contact message",
    message: "How much?\nSubject: Fees",
  });
});

test.each([
  [quick, answer(403, { error: "reCAPTCHA is on" }), "HTTP 403: reCAPTCHA is on", true],
  [
    quick,
    answer(422, { errors: [{ field: "email", message: "is wrong" }, { message: "Empty" }] }),
    "HTTP 422: email is wrong; Empty",
    true,
  ],
  [quick, answer(200, { errors: [{ code: "INACTIVE", message: "Disabled" }] }), "HTTP 200: Disabled", true],
  [quick, answer(429, { error: "Slow down" }), "HTTP 429: Slow down", false],
  [quick, answer(502, "<h1>Bad gateway</h1>"), "HTTP 502", false],
  [quick, answer(200, "<h1>Back soon</h1>"), "A page came in place of Formspree's reply", false],
  [quick, answer(302, "", { Location: "/f/bookingform" }), "No answer: unexpected redirect", false],
  [quick, dropConnection, "No answer: other side closed", false],
  [exact, answer(403, "API calls are disabled"), "HTTP 403: API calls are disabled", true],
  [exact, answer(202, "Queued"), "HTTP 202: Queued", true],
  [exact, answer(500, "Oops"), "HTTP 500: Oops", false],
])("a refusal is never success: %#", async (request, reply, message, permanent) => {
  const { providers, formspree, emailJs } = await standIns();
  providers.script.push(reply);
  const error = await send(request, { formspree, emailJs }).catch((thrown) => thrown);
  expect([error.message, error.failure.permanent ?? false]).toEqual([expect.stringContaining(message), permanent]);
  expect(providers.calls).toHaveLength(1);
});

test("a provider that hangs is given up on", async () => {
  const { providers, formspree } = await standIns();
  const soon = AbortSignal.timeout(100);
  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValue(soon);
  onTestFinished(() => timeout.mockRestore());
  providers.script.push(hang);
  await expect(send(quick, { formspree })).rejects.toMatchObject({ code: "No answer", failure: { unanswered: true } });
});
