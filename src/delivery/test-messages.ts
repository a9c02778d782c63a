import { setTimeout } from "node:timers/promises";
import type { Site } from "~/content/site";
import type { MailChannel, MessageKind } from "~/domain/message";
import { newRequestId, type PublicForm } from "~/domain/request";
import { blankRequest } from "~/domain/request-fields";
import { ANSWER_WITHIN, type StoredRequest } from "~/domain/stored-request";
import type { Instant } from "~/domain/time";
import { EMAILJS_GAP_MS } from "~/providers/emailjs";
import { openChannels } from "./channels";
import type { MailSettings } from "./context";

export interface TestResult {
  /** Such as "Formspree contact form". */
  name: string;
  /** Null when the message was accepted. */
  problem: string | null;
}

function testRequest(form: PublicForm, site: Site, now: Instant): StoredRequest {
  const { phone, email } = site.byLanguage.en.clinic;
  return {
    ...blankRequest(form, "en"),
    name: "Website Test",
    phone,
    email,
    message: "This is a test from your website. No patient sent it, and it needs no answer.",
    id: newRequestId(now),
    token: "",
    createdAt: now,
    status: "new",
    answerBy: now + ANSWER_WITHIN,
    burst: null,
    party: null,
    promiseKept: null,
    flag: null,
    saidComing: false,
    wantsEarlier: false,
    version: 0,
    appointment: null,
    revision: 0,
  };
}

/** Sends the clinic a test message by each route that is set up. Nothing is stored. `signal` cuts off a mail. */
export async function sendTestMessages(
  settings: MailSettings,
  site: Site,
  now: Instant,
  signal?: AbortSignal,
): Promise<TestResult[]> {
  const { smtp, formspree, emailJs } = settings;
  const routes: [isSetUp: unknown, name: string, MailChannel, MessageKind, PublicForm][] = [
    [smtp, "SMTP", "smtp", "request", "contact"],
    [formspree?.contactId, "Formspree contact form", "formspree", "request", "contact"],
    [formspree?.bookingId, "Formspree booking form", "formspree", "request", "quick"],
    [emailJs, "EmailJS clinic template", "emailjs", "request", "exact"],
    [emailJs?.patientTemplate, "EmailJS patient template", "emailjs", "received", "exact"],
  ];
  const channels = openChannels(settings, () => site);
  signal?.addEventListener("abort", channels.close);
  const results: TestResult[] = [];
  for (const [, name, channel, kind, form] of routes.filter(([isSetUp]) => isSetUp)) {
    if (kind === "received") await setTimeout(EMAILJS_GAP_MS);
    const problem = await channels
      .send(channel, kind, testRequest(form, site, now), {
        id: 0,
        reached: [],
        reschedule: null,
        lastBooked: null,
        party: [],
        now,
      })
      .then(
        () => null,
        (error: Error) => error.message,
      );
    results.push({ name, problem });
  }
  signal?.removeEventListener("abort", channels.close);
  channels.close();
  return results;
}
