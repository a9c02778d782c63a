import { expect, test } from "vitest";
import { NOON } from "../../tests/support/clock";
import { NOTHING_SET, site, standIns } from "../../tests/support/delivery";
import { answer } from "../../tests/support/providers";
import { sendTestMessages } from "./test-messages";

test("each route that is set up gets a test message, and its own result", async () => {
  const { inbox, providers, smtp, formspree, emailJs } = await standIns();
  providers.script.push(answer(404, { error: "Form not found" }));
  expect(await sendTestMessages({ ...NOTHING_SET, smtp, formspree, emailJs }, site, NOON)).toEqual([
    { name: "SMTP", problem: null },
    { name: "Formspree contact form", problem: expect.stringContaining("(HTTP 404: Form not found)") },
    { name: "Formspree booking form", problem: null },
    { name: "EmailJS clinic template", problem: null },
    { name: "EmailJS patient template", problem: null },
  ]);
  expect(inbox.to("desk@example.com")[0].text).toContain("This is a test");
  expect(providers.calls.at(-1).body.template_params.patient_email).toBe("hello@example.com");
});

test("a test can be cut off while the mail server is silent", async () => {
  const { inbox, smtp } = await standIns();
  const stop = new AbortController();
  inbox.answer = () => new Promise(() => stop.abort());
  expect(await sendTestMessages({ ...NOTHING_SET, smtp }, site, NOON, stop.signal)).toEqual([
    { name: "SMTP", problem: expect.stringContaining("did not say whether") },
  ]);
});
