import { dayAndTime } from "~/domain/describe";
import type { StaffKind } from "~/domain/message";
import { mailLink } from "~/domain/paths";
import { mayBeMobile, type Phone, spacedPhone, telLink } from "~/domain/phone";
import { unplacedFields } from "~/domain/request-fields";
import type { StoredRequest } from "~/domain/stored-request";
import { type IsoDate, type Minutes, momentAt } from "~/domain/time";
import type { Wording } from "~/i18n/wording";
import { requestLines } from "~/i18n/wording";
import { whatsappLink } from "~/providers/whatsapp";
import type { Email, Link } from "./email";
import { whenAndWhere } from "./email";

/** The other day that a patient asks for, and what they wrote about it. */
export interface RescheduleRequest {
  date: IsoDate | null;
  time: Minutes | null;
  note: string;
}

export const BURST_NOTE =
  "Many requests are coming from one internet address, and may be junk. They are grouped at the foot of the inbox, and no more of them will be mailed.";

const SAY: Record<StaffKind, { title: string; text(deadline: string): string }> = {
  request: { title: "Appointment request", text: (deadline) => `Please answer by ${deadline}.` },
  deadline: {
    title: "Still waiting for an answer",
    text: (deadline) => `Nobody has marked this at the front desk yet. An answer is needed by ${deadline}.`,
  },
  "patient-cancelled": { title: "Cancelled by the patient", text: () => "The time is free for someone else." },
  "patient-asked-to-move": {
    title: "Asks for another time",
    text: () => "The old time stands until you change it. Please call to agree on a new one.",
  },
};

function contactLinks({ name, phone, bookerName, bookerPhone, email }: StoredRequest): Link[] {
  const phones = [...new Set([bookerPhone, phone])].filter((one): one is Phone => one !== null);
  const byPhone = phones.flatMap((one) => {
    // Of two numbers, the receptionist needs to know who will answer.
    const whose = phones.length > 1 ? ` ${one === phone ? name : bookerName}` : "";
    return [
      { label: `Call${whose || ` ${spacedPhone(one)}`}`, href: telLink(one) },
      ...(mayBeMobile(one) ? [{ label: `WhatsApp${whose}`, href: whatsappLink(one) }] : []),
    ];
  });
  return byPhone.length === 0 && email ? [{ label: "Reply by e-mail", href: mailLink(email) }] : byPhone;
}

export function staffEmail(
  kind: StaffKind,
  request: StoredRequest,
  english: Wording,
  siteUrl: string,
  reschedule: RescheduleRequest | null = null,
  family: string = "",
): Email {
  const { clinic, format } = english;
  if (request.burst) {
    const heading = "Many requests from one address";
    const links = [{ label: "Open the front desk", href: `${siteUrl}/desk` }];
    return {
      language: "en",
      clinic,
      subject: heading,
      flag: "",
      heading,
      paragraphs: [BURST_NOTE],
      lines: [],
      links,
      notes: [],
    };
  }
  const { when, branch } = whenAndWhere(request, english);
  const due = momentAt(request.answerBy);
  const title = kind === "request" && request.form === "contact" ? "Message" : SAY[kind].title;
  const flags = [
    request.suspectedSpam && "Possible spam",
    request.urgent && kind !== "patient-cancelled" && "Urgent",
  ].filter(Boolean);
  const glance = [request.name, when, (request.appointment ?? request).branch && branch, request.subject];
  const rescheduleLines: Email["lines"] = [
    ["Now asks for", reschedule?.date ? dayAndTime({ date: reschedule.date, time: reschedule.time }, format) : ""],
    ["And writes", reschedule?.note ?? ""],
  ];
  const unlabelled = unplacedFields(request, null, ({ label }) => !label);
  return {
    language: "en",
    clinic,
    subject: `${flags.map((flag) => `[${flag}] `).join("")}${title}: ${glance.filter(Boolean).join(", ")}`,
    flag: flags.join(" · "),
    heading: `${title}: ${request.name}`,
    paragraphs: [SAY[kind].text(`${format.time(due.minutes)} on ${format.day(due.date)}`)],
    lines: [
      ...rescheduleLines.filter(([, value]) => value),
      ...requestLines(request, "staff", english, family),
      ...unlabelled,
    ],
    links: [...contactLinks(request), { label: "Open the front desk", href: `${siteUrl}/desk/requests/${request.id}` }],
    notes: request.suspectedSpam ? ["A field that people cannot see was filled in. A browser may have done that."] : [],
  };
}
