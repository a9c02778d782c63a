import type { EmailJsSettings } from "~/config/delivery";
import { describeRequest, staffNote, type Vocabulary } from "~/domain/describe";
import { type Formats, slotValue } from "~/domain/formats";
import type { PatientRequest } from "~/domain/request-fields";
import { unplacedFields, visibleTo } from "~/domain/request-fields";
import { dateParts, type IsoDate } from "~/domain/time";
import { post, refusal } from "./post";

/** EmailJS takes one call a second. */
export const EMAILJS_GAP_MS = 1100;

export type TemplateParams = Record<string, string>;

/** Monday, March 3, 2025 */
function longDate(date: IsoDate, format: Formats): string {
  const { year, month, day } = dateParts(date);
  return `${format.weekday(date)}, ${format.names.months[month - 1]} ${day}, ${year}`;
}

/** One set of variables serves every form, so the clinic keeps just two templates. */
export function templateParams(request: PatientRequest, id: string, english: Vocabulary): TemplateParams {
  const text = describeRequest(request, english);
  const message = [
    staffNote(request),
    request.subject && `Subject: ${request.subject}`,
    request.bookerName && `Booked by: ${request.bookerName}, ${request.bookerPhone}`,
    ...unplacedFields(request, text).map((line) => line.join(": ")),
  ];
  return {
    patient_name: request.name,
    patient_email: request.email ?? "",
    patient_phone: request.phone ?? "",
    appointment_date: request.date ? longDate(request.date, english.format) : "To be arranged",
    appointment_time: request.time === null ? text.time : slotValue(request.time),
    treatment_type: text.treatments,
    appointment_id: id,
    message: message.filter(Boolean).join("\n") || "No additional message provided.",
    branch: text.branch,
    ...(request.form === "contact" && { appointment_date: "", treatment_type: "Contact message" }),
  };
}

/** Anyone can type anyone's address, so the patient's copy holds only what was chosen from lists. */
export function patientCopyParams(request: PatientRequest, id: string, english: Vocabulary): TemplateParams {
  return {
    ...templateParams(visibleTo("unverified", request), id, english),
    patient_name: "Patient",
    patient_email: request.email ?? "",
    ...(request.message && { message: "Your note has been passed to the clinic." }),
  };
}

export async function sendToEmailJs(
  template: string,
  params: TemplateParams,
  settings: EmailJsSettings,
): Promise<void> {
  const { response, text } = await post(`${settings.origin}/api/v1.0/email/send`, {
    service_id: settings.serviceId,
    template_id: template,
    user_id: settings.publicKey,
    template_params: params,
    accessToken: settings.privateKey ?? undefined,
  });
  if (response.status !== 200) throw refusal(response, text);
}
