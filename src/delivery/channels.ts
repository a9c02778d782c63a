import type { Site } from "~/content/site";
import { wordingIn } from "~/content/wording";
import type { AppointmentTime } from "~/domain/appointment";
import { isForPatient, type MailChannel, type MessageKind, type StaffKind } from "~/domain/message";
import type { StoredRequest } from "~/domain/stored-request";
import type { Instant } from "~/domain/time";
import { familyText } from "~/i18n/family";
import { patientCopyParams, sendToEmailJs, templateParams } from "~/providers/emailjs";
import { sendToFormspree } from "~/providers/formspree";
import type { MailSettings } from "./context";
import { patientEmail } from "./mail/patient-email";
import { recallEmail } from "./mail/recall-email";
import { BURST_NOTE, type RescheduleRequest, staffEmail } from "./mail/staff-email";
import { openMailers } from "./mailers";

export const CHANNEL_NAMES: Record<MailChannel, string> = { smtp: "SMTP", formspree: "Formspree", emailjs: "EmailJS" };

/** What the outbox knows about a message besides its request. */
export interface MessageDetails {
  /** Tells it from an earlier message of the same kind. */
  id: number;
  reached: string[];
  stopToken?: string | null;
  reschedule: RescheduleRequest | null;
  lastBooked: AppointmentTime | null;
  /** The visits of its companions. */
  party: StoredRequest[];
  now: Instant;
}

type Sender = (kind: MessageKind, request: StoredRequest, details: MessageDetails) => Promise<void> | null;

export interface Channels {
  /** Rejects with a SendError. The channel is one that channelsFor() gives for this message. */
  send(channel: MailChannel, kind: MessageKind, request: StoredRequest, details: MessageDetails): Promise<void>;
  /** Aborts any mail being sent. */
  close(): void;
}

function withBurstNote(request: StoredRequest): StoredRequest {
  return request.burst ? { ...request, message: `${BURST_NOTE}\n${request.message}` } : request;
}

export function openChannels(settings: MailSettings, site: () => Site): Channels {
  const { formspree, emailJs, siteUrl } = settings;
  const mailers = openMailers();

  const senders: Record<MailChannel, Sender> = {
    smtp(kind, request, { id, reached, stopToken, reschedule, lastBooked, party, now }) {
      const english = wordingIn("en", site());
      const own = wordingIn(request.language, site());
      const key = `${request.id}.${kind}.${id}`;
      const [mail, to, replyTo] = isForPatient(kind)
        ? [
            kind === "recall"
              ? recallEmail(request, own, siteUrl(), stopToken ?? "")
              : patientEmail(kind, request, own, siteUrl(), now, lastBooked, party),
            request.email,
            null,
          ]
        : [
            staffEmail(
              kind as StaffKind,
              request,
              english,
              siteUrl(),
              reschedule,
              familyText(request, party, english, now),
            ),
            null,
            request.email,
          ];
      const { smtp } = settings;
      return smtp && mailers.send(smtp, mail, { to, replyTo, key, reached });
    },

    formspree: (_kind, request) =>
      formspree && sendToFormspree(withBurstNote(request), request.id, wordingIn("en", site()), formspree, siteUrl()),

    emailjs(kind, request) {
      const [template, params] =
        kind === "request"
          ? [emailJs?.clinicTemplate, templateParams(withBurstNote(request), request.id, wordingIn("en", site()))]
          : [emailJs?.patientTemplate, patientCopyParams(request, request.id, wordingIn("en", site()))];
      return emailJs && template ? sendToEmailJs(template, params, emailJs) : null;
    },
  };

  return {
    async send(channel, kind, request, details) {
      const sending = senders[channel](kind, request, details);
      if (!sending) throw new Error(`${CHANNEL_NAMES[channel]} is not set up`);
      await sending;
    },
    close: mailers.close,
  };
}
