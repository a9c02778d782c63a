export interface FormspreeSettings {
  origin: string;
  contactId: string | null;
  bookingId: string | null;
}

export interface EmailJsSettings {
  origin: string;
  publicKey: string;
  /** Only ever set on the server. */
  privateKey: string | null;
  serviceId: string;
  clinicTemplate: string;
  patientTemplate: string | null;
}

/** The hosted services that a server or a browser can hand a request to. Null is not set up. */
export interface ProviderSettings {
  formspree: FormspreeSettings | null;
  emailJs: EmailJsSettings | null;
}

export interface SmtpSettings {
  url: string;
  /** Null is the clinic's own address, from the content. */
  from: string | null;
  /** Where staff mail goes: one address, or several with commas. Null is the clinic's own. */
  to: string | null;
  /** Set at the desk and not in the environment, which changes how a fault is put right. */
  isSaved?: true;
}

/** The mail settings under their names, as the environment or the desk holds them. */
export type MailVariables = Partial<Record<"SMTP_URL" | "MAIL_FROM" | "MAIL_TO", string>>;

/** The environment wins. Its SMTP_URL sets aside all that is saved, as that was meant for another server. */
export function smtpSettings(environment: MailVariables, saved: MailVariables = {}): SmtpSettings | null {
  const { SMTP_URL: url, MAIL_FROM: from, MAIL_TO: to } = environment;
  if (url) return { url, from: from ?? null, to: to ?? null };
  if (!saved.SMTP_URL) return null;
  return { url: saved.SMTP_URL, from: from ?? saved.MAIL_FROM ?? null, to: to ?? saved.MAIL_TO ?? null, isSaved: true };
}
