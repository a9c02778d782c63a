// What the server tells a form, and what it answers to one.

import type { ProviderSettings } from "~/config/delivery";
import type { FieldErrors } from "~/domain/answers";
import type { Clinic, Schedule, TreatmentLists } from "~/domain/clinic";
import type { Vocabulary } from "~/domain/describe";
import type { FieldValues } from "~/domain/field-values";
import type { OfferedDentist } from "~/domain/form-people";
import type { CalendarNames } from "~/domain/formats";
import type { FormRules } from "~/domain/forms";
import type { PublicForm } from "~/domain/request";
import type { Instant } from "~/domain/time";
import type { Locale } from "~/i18n/wording";
import type { Receipt } from "./receipt";

/** An exported site has no server, so the browser calls the providers, in English. */
export interface StaticHosting {
  providers: ProviderSettings;
  english: { schedule: Schedule; treatments: TreatmentLists; calendar: CalendarNames; choices: Vocabulary["choices"] };
}

export type Outcome =
  | { kind: "refused"; errors: FieldErrors }
  /** The link holds the answers as a WhatsApp message or an e-mail, so that they still have a way to the clinic. */
  | { kind: "failed" | "too-many" | "hand-over"; draft: string }
  /** `isEarlier` where Back has returned to answers that were sent since. */
  | { kind: "received"; receipt: Receipt; isEarlier?: boolean };

export interface FormOptions {
  treatments: TreatmentLists;
  plans: string[];
  dentists: Record<string, string>;
  /** The dentists who can be preferred. Empty where there is no choice. */
  team: OfferedDentist[];
  showsFreeTimes: boolean;
}

export interface FormSetup extends FormOptions {
  form: PublicForm;
  /** Random for each page view. The server recognises a retry by it. */
  key: string;
  /** The form posts to its own path with this query. */
  postQuery: string;
  values: FieldValues;
  /** How the last post ended, when it was made without scripts. */
  outcome: Outcome | null;
  hosting: StaticHosting | null;
}

export function formRules(
  clinic: Clinic,
  options: FormOptions,
  { language, words, format }: Locale,
  now: Instant,
): FormRules {
  return {
    schedule: clinic,
    emailRequired: clinic.emailRequired,
    treatments: options.treatments,
    team: options.team,
    showsFreeTimes: options.showsFreeTimes,
    language,
    format,
    say: words.validation,
    now,
  };
}
