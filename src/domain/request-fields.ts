// Every field of a request, defined once. Receipts, mails, provider payloads, the spreadsheet and the
// `requests` command all read this table, and an audience sees only the fields that list it.

import type { DayWindow } from "./availability";
import type { RequestText } from "./describe";
import type { Language } from "./language";
import { LANGUAGE_NAMES } from "./language";
import type { Phone } from "./phone";
import type { PublicForm } from "./request";
import type { IsoDate, Minutes } from "./time";

/** Another person of the family, to be seen straight after. */
export interface Companion {
  name: string;
  treatments: string[];
}

/** What someone asked of the clinic. Every form, and the desk, is a view of this. */
export interface PatientRequest {
  form: PublicForm | "desk";
  language: Language;
  /** The patient, or the sender of a message. */
  name: string;
  phone: Phone | null;
  email: string | null;
  /** Whoever asked on the patient's behalf. */
  bookerName: string | null;
  bookerPhone: Phone | null;
  /** Null is "no preference". */
  branch: string | null;
  date: IsoDate | null;
  time: Minutes | null;
  window: DayWindow | null;
  /** Option ids, never labels. */
  treatments: string[];
  /** The slug of the treatment page that the patient came from. */
  service: string | null;
  /** The id of the dentist who is preferred. */
  dentist: string | null;
  companions: Companion[];
  /** The page that led to the form, without its language. Empty for none; null where it was not recorded. */
  fromPage: string | null;
  campaign: string | null;
  subject: string;
  message: string;
  urgent: boolean;
  suspectedSpam: boolean;
}

export type FieldName = keyof PatientRequest;

/**
 * "sender" is the browser that sent the form. "link" is whoever holds the private link, which gets forwarded,
 * or reads the mail about a visit that staff have booked. "unverified" is an address that anyone may have typed.
 */
export type Audience = "staff" | "sender" | "link" | "unverified";

/** A key of `fields`, `receipt` or `shell` in the interface wording. */
export type FieldLabel =
  | "fullName"
  | "patient"
  | "phone"
  | "date"
  | "time"
  | "branch"
  | "treatment"
  | "dentist"
  | "companions"
  | "bookedBy"
  | "subject"
  | "message"
  | "email"
  | "language";

interface RequestField<Value> {
  blank: Value;
  audiences: Audience[];
  /** In English, for staff: its spreadsheet column. Without one it is listed nowhere. */
  heading?: string;
  /** Gives it a line in the patient's language in receipts and mails, in the order of this table. */
  label?: FieldLabel | ((request: PatientRequest) => FieldLabel);
  /** Its value in words, where the value itself will not do. */
  format?(request: PatientRequest, text: RequestText): string;
  /** Its name in each form's Formspree payload, where that is not its heading. */
  payload?: Partial<Record<PublicForm, string>>;
  /** It has a place of its own at the desk and in every payload. Any other field is listed under its heading. */
  placed?: true;
}

const STAFF: Audience[] = ["staff"];
const SENDER: Audience[] = [...STAFF, "sender"];
const LINK: Audience[] = [...SENDER, "link"];
/** Only for what is chosen from a list, never for typed text. */
const ANYONE: Audience[] = [...LINK, "unverified"];

function inEveryForm(name: string): Record<PublicForm, string> {
  return { exact: name, family: name, quick: name, contact: name };
}

export const REQUEST_FIELDS: { [Name in FieldName]: RequestField<PatientRequest[Name]> } = {
  form: { blank: "desk", audiences: ANYONE, heading: "Form", placed: true },
  name: {
    blank: "",
    audiences: LINK,
    heading: "Name",
    placed: true,
    label: ({ form }) => (form === "contact" ? "fullName" : "patient"),
    payload: { ...inEveryForm("name"), exact: "fullName", family: "patientName" },
  },
  phone: {
    blank: null,
    audiences: SENDER,
    heading: "Phone",
    placed: true,
    label: "phone",
    payload: { ...inEveryForm("phone"), family: "patientPhone" },
  },
  date: {
    blank: null,
    audiences: ANYONE,
    heading: "Date asked for",
    placed: true,
    label: "date",
    format: (_, text) => text.date,
    payload: { exact: "date", family: "date" },
  },
  time: {
    blank: null,
    audiences: ANYONE,
    heading: "Time asked for",
    placed: true,
    label: "time",
    format: (_, text) => text.time,
    payload: { exact: "timeSlot", family: "timeSlot", quick: "timeSlot" },
  },
  window: { blank: null, audiences: ANYONE },
  branch: {
    blank: null,
    audiences: ANYONE,
    heading: "Branch asked for",
    placed: true,
    label: "branch",
    format: (_, text) => text.branch,
    payload: { exact: "branch", family: "branch", quick: "branch" },
  },
  treatments: {
    blank: [],
    audiences: ANYONE,
    heading: "Treatment",
    placed: true,
    label: "treatment",
    format: (_, text) => text.treatments,
    payload: { exact: "treatmentType", family: "treatments", quick: "treatment" },
  },
  service: { blank: null, audiences: ANYONE },
  fromPage: { blank: null, audiences: STAFF },
  campaign: { blank: null, audiences: STAFF },
  dentist: {
    blank: null,
    audiences: ANYONE,
    heading: "Preferred dentist",
    label: "dentist",
    format: (_, text) => text.dentist,
  },
  companions: {
    blank: [],
    audiences: LINK,
    heading: "Other people",
    label: "companions",
    format: (_, text) => text.companions,
  },
  bookerName: {
    blank: null,
    audiences: SENDER,
    heading: "Booked by",
    placed: true,
    payload: { family: "bookingPersonName" },
  },
  bookerPhone: {
    blank: null,
    audiences: SENDER,
    heading: "Booker's phone",
    placed: true,
    label: "bookedBy",
    format: ({ bookerName, bookerPhone }) => [bookerName, bookerPhone].filter(Boolean).join(", "),
    payload: { family: "bookingPersonPhone" },
  },
  subject: {
    blank: "",
    audiences: SENDER,
    heading: "Subject",
    placed: true,
    label: "subject",
    payload: { contact: "subject" },
  },
  message: {
    blank: "",
    audiences: SENDER,
    heading: "Message",
    placed: true,
    label: "message",
    format: ({ message }, text) => `${text.urgent} ${message}`.trim(),
    payload: inEveryForm("message"),
  },
  urgent: { blank: false, audiences: SENDER, heading: "Urgent", placed: true },
  email: {
    blank: null,
    audiences: SENDER,
    heading: "E-mail",
    placed: true,
    label: "email",
    payload: inEveryForm("email"),
  },
  language: {
    blank: "en",
    audiences: STAFF,
    heading: "Language",
    placed: true,
    label: "language",
    format: ({ language }) => (language === "en" ? "" : LANGUAGE_NAMES[language]),
  },
  suspectedSpam: { blank: false, audiences: STAFF, heading: "Possible spam", placed: true },
};

export function fieldNames(): FieldName[] {
  return Object.keys(REQUEST_FIELDS) as FieldName[];
}

function requestFrom(value: (name: FieldName) => unknown): PatientRequest {
  return Object.fromEntries(fieldNames().map((name) => [name, value(name)])) as unknown as PatientRequest;
}

/** A request with nothing chosen, to build others on. */
export function blankRequest(form: PatientRequest["form"], language: Language): PatientRequest {
  return { ...requestFrom((name) => REQUEST_FIELDS[name].blank), form, language };
}

/** The fields that this audience may see. The rest are blank, and nothing else comes along. */
export function visibleTo(audience: Audience, request: PatientRequest): PatientRequest {
  return requestFrom((name) => {
    const { audiences, blank } = REQUEST_FIELDS[name];
    return audiences.includes(audience) ? request[name] : blank;
  });
}

export function companionsText(companions: Companion[], labelsOf: (treatments: string[]) => string): string {
  return companions
    .map(({ name, treatments }) => (treatments.length > 0 ? `${name} (${labelsOf(treatments)})` : name))
    .join("\n");
}

/** As it is stored, as one cell of text. Empty when it is blank. */
export function plainValue(name: FieldName, request: PatientRequest): string {
  if (name === "companions") return companionsText(request.companions, (ids) => ids.join(", "));
  const value = request[name];
  return value === true ? "yes" : [value === false ? null : value].flat().join(", ");
}

export function valueInWords(name: FieldName, request: PatientRequest, text: RequestText): string {
  return REQUEST_FIELDS[name].format?.(request, text) ?? plainValue(name, request);
}

/** The headings and values of the fields that have no place of their own, or of those of them that `only` takes. Without `text`, they are as stored. */
export function unplacedFields(
  request: PatientRequest,
  text: RequestText | null,
  only: (field: RequestField<unknown>) => boolean = () => true,
): [heading: string, value: string][] {
  return fieldNames().flatMap((name): [string, string][] => {
    const { heading, placed } = REQUEST_FIELDS[name];
    if (!heading || placed || !only(REQUEST_FIELDS[name])) return [];
    const value = text ? valueInWords(name, request, text) : plainValue(name, request);
    return value ? [[heading, value.replaceAll("\n", "; ")]] : [];
  });
}

const NOT_ANSWERS: FieldName[] = ["fromPage", "campaign"];

/** Equal for two sendings of the same answers, whatever their letter case or language. */
export function answersKey(request: PatientRequest): string {
  const answers = fieldNames()
    .filter((name) => !NOT_ANSWERS.includes(name))
    .map((name) => name !== "language" && request[name]);
  return JSON.stringify(answers).normalize().toLowerCase();
}
