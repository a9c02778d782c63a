import type { Site } from "~/content/site";
import { type Channel, isForPatient, type MessageKind } from "~/domain/message";
import type { StoredRequest } from "~/domain/stored-request";
import { sendToEmailJs, templateParams } from "~/providers/emailjs";
import { sendToFormspree } from "~/providers/formspree";
import { withoutTypedText } from "./for-strangers";
import { patientLetter } from "./mail/patient-letter";
import { staffLetter, type Wish } from "./mail/staff-letter";
import type { DeliverySettings } from "./settings";
import { createMailer } from "./smtp";
import { wordingIn } from "./wording";

export const CHANNEL_NAMES: Record<Channel, string> = { smtp: "SMTP", formspree: "Formspree", emailjs: "EmailJS" };

/** What the outbox knows about a message besides its request. */
export interface Particulars {
  /** Tells it from an earlier message of the same kind. */
  id: number;
  reached: string[];
  wish: Wish | null;
}

type Sender = (kind: MessageKind, request: StoredRequest, particulars: Particulars) => Promise<void> | null;

export interface Channels {
  /** Rejects with a SendError. The channel is one that channelsFor() gives for this message. */
  send(channel: Channel, kind: MessageKind, request: StoredRequest, particulars: Particulars): Promise<void>;
  close(): void;
}

export function openChannels({ smtp, formspree, emailJs, siteUrl }: DeliverySettings, site: () => Site): Channels {
  const mailer = smtp && createMailer(smtp);

  const senders: Record<Channel, Sender> = {
    smtp(kind, request, { id, reached, wish }) {
      const key = `${request.id}.${kind}.${id}`;
      const [letter, to, replyTo] = isForPatient(kind)
        ? [patientLetter(kind, request, wordingIn(request.language, site()), siteUrl()), request.email, null]
        : [staffLetter(kind, request, wordingIn("en", site()), siteUrl(), wish), null, request.email];
      return mailer?.send(letter, { to, replyTo, key, reached }) ?? null;
    },

    formspree: (_kind, request) =>
      formspree && sendToFormspree(request, request.id, wordingIn("en", site()), formspree),

    emailjs(kind, request) {
      const english = wordingIn("en", site());
      const params = templateParams(request, request.id, english);
      if (kind === "request") return emailJs && sendToEmailJs(emailJs.clinicTemplate, params, emailJs);

      const safe = templateParams(withoutTypedText(request), request.id, english);
      const copy = {
        ...safe,
        patient_name: safe.patient_name || "Patient",
        patient_phone: request.phone ?? "",
        ...(request.message && { message: "Your note has been passed to the clinic." }),
      };
      return emailJs?.patientTemplate ? sendToEmailJs(emailJs.patientTemplate, copy, emailJs) : null;
    },
  };

  return {
    async send(channel, kind, request, particulars) {
      const sending = senders[channel](kind, request, particulars);
      if (!sending) throw new Error(`${CHANNEL_NAMES[channel]} is not set up`);
      await sending;
    },
    close: () => mailer?.close(),
  };
}
