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
}
