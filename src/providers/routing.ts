import type { PublicForm } from "~/domain/request";
import type { ProviderSettings } from "./settings";

export type Provider = "formspree" | "emailjs";

/** The exact-time form belongs to EmailJS and the rest to Formspree, but each takes what the other cannot. */
export function providerFor(form: PublicForm, { formspree, emailJs }: ProviderSettings): Provider | null {
  if (emailJs && (form === "exact" || !formspree)) return "emailjs";
  return formspree && "formspree";
}
