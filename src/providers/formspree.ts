import type { FormspreeSettings } from "~/config/delivery";
import { describeRequest, staffNote, type Vocabulary } from "~/domain/describe";
import { slotValue } from "~/domain/formats";
import type { FieldName, PatientRequest } from "~/domain/request-fields";
import { fieldNames, plainValue, REQUEST_FIELDS, unplacedFields } from "~/domain/request-fields";
import { post, refusal, SendError } from "./post";

/** Each field under its name in this form. One that was left blank is empty. */
function payloadOf(request: PatientRequest, english: Vocabulary): Record<string, string> {
  const { form, date, time } = request;
  const text = describeRequest(request, english);
  const formatted: Partial<Record<FieldName, string>> = {
    date: date?.split("-").reverse().join("-"),
    time: time === null ? text.time : slotValue(time),
    branch: text.branch,
    treatments: text.treatments,
    message: staffNote(request),
  };
  return Object.fromEntries(
    fieldNames().flatMap((name) => {
      const key = form !== "desk" && REQUEST_FIELDS[name].payload?.[form];
      return key ? [[key, formatted[name] ?? plainValue(name, request)]] : [];
    }),
  );
}

/** Multipart data for a contact message, JSON for a booking. */
function formspreeBody(request: PatientRequest, requestId: string, english: Vocabulary): FormData | object {
  const unnamed = Object.fromEntries(
    unplacedFields(request, describeRequest(request, english), ({ payload }) => !payload),
  );
  const fields = Object.entries({ ...payloadOf(request, english), ...unnamed, requestId });
  // Formspree checks `email` when it is there, so an address that was not given is left out.
  if (request.form !== "contact")
    return Object.fromEntries(fields.filter(([name, value]) => value || name !== "email"));
  const data = new FormData();
  for (const [name, value] of fields) data.set(name, value);
  return data;
}

/** Formspree gives either `error` or a list of `errors`, and a gateway in front of it gives no JSON: null. */
function complaint(text: string): string | null {
  try {
    const { error, errors }: { error?: string; errors?: { field?: string; message: string }[] } = JSON.parse(text);
    return (
      errors?.map(({ field, message }) => (field ? `${field} ${message}` : message)).join("; ") || `${error ?? ""}`
    );
  } catch {
    return null;
  }
}

export async function sendToFormspree(
  request: PatientRequest,
  id: string,
  english: Vocabulary,
  { origin, contactId, bookingId }: FormspreeSettings,
  siteUrl?: string,
): Promise<void> {
  const formId = request.form === "contact" ? (contactId ?? bookingId) : (bookingId ?? contactId);
  // A form that is restricted to a domain files a post with no referrer as spam.
  const { response, text } = await post(`${origin}/f/${formId}`, formspreeBody(request, id, english), siteUrl);
  const reason = complaint(text);
  if (!response.ok || reason) throw refusal(response, reason ?? "");
  // A proxy's or a maintenance page can come with a 200.
  if (reason === null) throw new SendError("No answer", "A page came in place of Formspree's reply.", "");
}
