import type { ProviderSettings } from "~/config/delivery";
import type { PatientRequest } from "~/domain/request-fields";

export type Provider = "formspree" | "emailjs";

/** The provider that a form belongs to, if it is set up: EmailJS for exact times, Formspree for the rest. */
export function ownProvider(form: PatientRequest["form"], { formspree, emailJs }: ProviderSettings): Provider | null {
  if (form === "exact") return emailJs && "emailjs";
  return (form === "contact" ? formspree?.contactId : formspree?.bookingId) ? "formspree" : null;
}

/** The form's own provider, or else whichever is set up. */
export function anyProvider(form: PatientRequest["form"], settings: ProviderSettings): Provider | null {
  return ownProvider(form, settings) ?? (settings.formspree && "formspree") ?? (settings.emailJs && "emailjs");
}

/** The template that answers this patient, if any. It speaks of an appointment, so a contact message gets none. */
export function patientTemplateFor(request: PatientRequest, settings: ProviderSettings): string | null {
  const wanted = request.email && !request.suspectedSpam && request.form !== "contact";
  return wanted && anyProvider(request.form, settings) === "emailjs"
    ? (settings.emailJs?.patientTemplate ?? null)
    : null;
}
