import { describeRequest, type Vocabulary } from "~/domain/describe";
import { slotValue } from "~/domain/formats";
import type { PatientRequest } from "~/domain/request";
import { post, refusal, SendError } from "./post";
import type { FormspreeSettings } from "./settings";
import { staffNote } from "./staff-note";

type Fields = Record<string, string | null>;

function bookingFields(request: PatientRequest, english: Vocabulary): Fields {
  const { name, phone, email } = request;
  const { branch, time: timeSlot, treatments } = describeRequest(request, english);
  const date = request.date?.split("-").reverse().join("-") ?? null;
  const rest = { message: staffNote(request), branch };
  if (request.form === "quick") return { name, phone, email, treatment: treatments, timeSlot, ...rest };
  if (request.time !== null) {
    return {
      fullName: name,
      email,
      phone,
      date,
      timeSlot: slotValue(request.time),
      treatmentType: treatments,
      ...rest,
    };
  }
  const booker = { bookingPersonName: request.bookerName, bookingPersonPhone: request.bookerPhone };
  return { ...booker, patientName: name, patientPhone: phone, email, date, timeSlot, treatments, ...rest };
}

/** Multipart data for a contact message, JSON for a booking. */
function formspreeBody(request: PatientRequest, requestId: string, english: Vocabulary): FormData | Fields {
  if (request.form !== "contact") {
    // Formspree checks `email` when it is there, so an address that was not given is left out.
    const given = Object.entries(bookingFields(request, english)).filter(([, value]) => value !== null);
    return { ...Object.fromEntries(given), requestId };
  }
  const { name, email, phone, subject } = request;
  const data = new FormData();
  for (const [field, value] of Object.entries({
    name,
    email,
    phone,
    subject,
    message: staffNote(request),
    requestId,
  })) {
    data.set(field, value ?? "");
  }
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
