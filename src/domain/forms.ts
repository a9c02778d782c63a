// Turns each public form into a request. The browser and the server both run this.

import { type AnswerMessages, Answers, type FieldErrors } from "./answers";
import type { TreatmentLists } from "./clinic";
import { type OfferedDentist, readCompanions, readDentist } from "./form-people";
import {
  impliedBranch,
  readBranch,
  readDate,
  readSlot,
  readWindow,
  type TimeMessages,
  type TimeRules,
} from "./form-times";
import type { Language } from "./language";
import { singleLine } from "./parse";
import { type BookingForm, LIMITS, type PublicForm } from "./request";
import type { PatientRequest } from "./request-fields";
import { blankRequest } from "./request-fields";
import { addedOptions, isUrgentOption, listedOptions } from "./treatment-options";

/** People never see this field. Its name is one that browsers do not fill in. */
export const TRAP_FIELD = "referrer_note";

export interface ValidationMessages extends AnswerMessages, TimeMessages {
  nameShort: string;
  fullNameShort: string;
  patientNameShort: string;
  nameRequired: string;
  messageRequired: string;
  replyRequired: string;
  dateRequired: string;
  preferredDateRequired: string;
  treatmentRequired: string;
  treatmentTypeRequired: string;
  treatmentsRequired: string;
  dentistUnknown: string;
  aboutPerson(number: number, message: string): string;
}

export interface FormRules extends TimeRules {
  language: Language;
  treatments: TreatmentLists;
  team: OfferedDentist[];
  /** The form shows free times, so it asks for treatments before the date. */
  showsFreeTimes: boolean;
  emailRequired: boolean;
  say: ValidationMessages;
}

export type FormReading = { request: PatientRequest } | { errors: FieldErrors };

type Reader = (answers: Answers, rules: FormRules) => Partial<PatientRequest> & { name: string };

type ReadPart = () => Partial<PatientRequest>;

function inPageOrder({ showsFreeTimes }: FormRules, when: ReadPart, what: ReadPart): Partial<PatientRequest> {
  return showsFreeTimes ? { ...what(), ...when() } : { ...when(), ...what() };
}

// Each reads its fields in the order that the page shows them, which orders the errors.
const readers: Record<PublicForm, Reader> = {
  exact(answers, rules) {
    const { say } = rules;
    const name = answers.name("fullName", say.fullNameShort);
    const phone = answers.indianPhone("phone");
    const email = answers.email("email", rules.emailRequired);
    const visit = inPageOrder(
      rules,
      () => {
        const branch = readBranch(answers, rules);
        const dentist = readDentist(answers, rules);
        const date = readDate(answers, rules, branch, say.dateRequired);
        return { branch, dentist, date, time: readSlot(answers, rules, branch, date) };
      },
      () => readTreatments(answers, rules, "exact", say.treatmentTypeRequired),
    );
    return { name, phone, email, ...visit };
  },

  family(answers, rules) {
    const { say } = rules;
    const bookerName = answers.name("bookingPersonName", say.nameShort);
    const bookerPhone = answers.phone("bookingPersonPhone", true);
    const email = answers.email("email", rules.emailRequired);
    const name = answers.name("patientName", say.patientNameShort);
    const phone = answers.phone("patientPhone", true);
    const visit = inPageOrder(
      rules,
      () => {
        const branch = readBranch(answers, rules);
        const dentist = readDentist(answers, rules);
        const date = readDate(answers, rules, branch, say.preferredDateRequired);
        return { branch, dentist, date, window: readWindow(answers, rules, branch, date) };
      },
      () => ({
        ...readTreatments(answers, rules, "family", say.treatmentsRequired),
        companions: readCompanions(answers, rules),
      }),
    );
    return { bookerName, bookerPhone, email, name, phone, ...visit };
  },

  quick(answers, rules) {
    const { say } = rules;
    const name = answers.name("name", say.nameShort);
    const phone = answers.phone("phone", true);
    const email = answers.email("email", rules.emailRequired);
    const treatments = readTreatments(answers, rules, "quick", say.treatmentRequired);
    const branch = readBranch(answers, rules);
    const dentist = readDentist(answers, rules);
    const window = readWindow(answers, rules, branch, null);
    return { name, phone, email, branch, dentist, window, ...treatments };
  },

  contact(answers, { say, emailRequired }) {
    const name = answers.line("name");
    if (!name) answers.refuse("name", say.nameRequired);
    const email = answers.email("email", emailRequired);
    if (!answers.line("email", LIMITS.email) && !answers.line("phone")) answers.refuse("email", say.replyRequired);
    const phone = answers.phone("phone", false);
    const subject = answers.line("subject");
    if (!answers.paragraphs("message")) answers.refuse("message", say.messageRequired);
    return { name, email, phone, subject };
  },
};

export const TREATMENT_FIELD: Record<BookingForm, string> = {
  exact: "treatmentType",
  family: "treatments",
  quick: "treatment",
};

function readTreatments(
  answers: Answers,
  { treatments: lists }: FormRules,
  form: BookingForm,
  missing: string,
): Pick<PatientRequest, "treatments" | "urgent"> {
  const field = TREATMENT_FIELD[form];
  const given = answers.all(field).map((id) => singleLine(id).toLowerCase());
  const chosen = form === "family" ? given : given.slice(0, 1);
  const offered = [...listedOptions(lists, form), ...addedOptions(lists, form, chosen)];
  const treatments = offered.map(({ id }) => id).filter((id) => chosen.includes(id));
  if (treatments.length === 0) answers.refuse(field, missing);
  return { treatments, urgent: answers.ticked("urgent") || treatments.some((id) => isUrgentOption(lists, form, id)) };
}

export function readForm(form: PublicForm, data: FormData, rules: FormRules): FormReading {
  const answers = new Answers(data, rules.say);
  const request: PatientRequest = {
    ...blankRequest(form, rules.language),
    ...readers[form](answers, rules),
    message: answers.paragraphs("message"),
    service: rules.treatments.services.find(({ id }) => answers.all("service").includes(id))?.id ?? null,
    suspectedSpam: answers.all(TRAP_FIELD).some((value) => value.trim() !== ""),
  };
  if (answers.hasErrors) return { errors: answers.errors };
  return { request: { ...request, branch: request.branch ?? impliedBranch(rules, request) } };
}
