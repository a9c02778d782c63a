// Turns each public form into a request. The browser and the server both run this.

import { type AnswerMessages, Answers, type FieldErrors } from "./answers";
import type { TreatmentLists } from "./clinic";
import { exactOptions } from "./describe";
import { readBranch, readDate, readSlot, readWindow, type TimeMessages, type TimeRules } from "./form-times";
import type { Language } from "./language";
import type { PublicForm } from "./request";
import type { PatientRequest } from "./request-fields";
import { blankRequest } from "./request-fields";

/** People never see this field. Its name is one that browsers do not fill in. */
export const TRAP_FIELD = "referrer_note";

export interface ValidationMessages extends AnswerMessages, TimeMessages {
  nameShort: string;
  fullNameShort: string;
  patientNameShort: string;
  nameRequired: string;
  messageRequired: string;
  dateRequired: string;
  preferredDateRequired: string;
  treatmentRequired: string;
  treatmentTypeRequired: string;
  treatmentsRequired: string;
}

export interface FormRules extends TimeRules {
  language: Language;
  treatments: TreatmentLists;
  serviceSlugs: string[];
  emailRequired: boolean;
  say: ValidationMessages;
}

export type FormReading = { request: PatientRequest } | { errors: FieldErrors };

type Reader = (answers: Answers, rules: FormRules) => Partial<PatientRequest> & { name: string };

// Each reads its fields in the order that the page shows them, which orders the errors.
const readers: Record<PublicForm, Reader> = {
  exact(answers, rules) {
    const { say, treatments } = rules;
    const name = answers.name("fullName", say.fullNameShort);
    const phone = answers.indianPhone("phone");
    const email = answers.email("email", rules.emailRequired);
    const branch = readBranch(answers, rules);
    const date = readDate(answers, rules, branch, say.dateRequired);
    const time = readSlot(answers, rules, branch, date);
    const treatment = answers.oneOf("treatmentType", idsOf(exactOptions(treatments)), say.treatmentTypeRequired);
    const urgent = treatments.exact.some((group) => group.urgent && group.options.some(({ id }) => id === treatment));
    return { name, phone, email, branch, date, time, treatments: treatment ? [treatment] : [], urgent };
  },

  family(answers, rules) {
    const { say } = rules;
    const bookerName = answers.name("bookingPersonName", say.nameShort);
    const bookerPhone = answers.phone("bookingPersonPhone", true);
    const email = answers.email("email", rules.emailRequired);
    const name = answers.name("patientName", say.patientNameShort);
    const phone = answers.phone("patientPhone", true);
    const branch = readBranch(answers, rules);
    const date = readDate(answers, rules, branch, say.preferredDateRequired);
    const window = readWindow(answers, rules, branch, date);
    const ticked = answers.all("treatments").map((id) => id.trim().toLowerCase());
    const treatments = idsOf(rules.treatments.family).filter((id) => ticked.includes(id));
    if (treatments.length === 0) answers.refuse("treatments", say.treatmentsRequired);
    return {
      bookerName,
      bookerPhone,
      email,
      name,
      phone,
      branch,
      date,
      window,
      treatments,
      urgent: answers.ticked("urgent"),
    };
  },

  quick(answers, rules) {
    const { say } = rules;
    const name = answers.name("name", say.nameShort);
    const phone = answers.phone("phone", true);
    const email = answers.email("email", rules.emailRequired);
    const treatment = answers.oneOf("treatment", idsOf(rules.treatments.quick), say.treatmentRequired);
    const branch = readBranch(answers, rules);
    const window = readWindow(answers, rules, branch, null);
    return {
      name,
      phone,
      email,
      branch,
      window,
      treatments: treatment ? [treatment] : [],
      urgent: answers.ticked("urgent"),
    };
  },

  contact(answers, { say }) {
    const name = answers.line("name");
    if (!name) answers.refuse("name", say.nameRequired);
    const email = answers.email("email", true);
    const phone = answers.phone("phone", false);
    const subject = answers.line("subject");
    if (!answers.paragraphs("message")) answers.refuse("message", say.messageRequired);
    return { name, email, phone, subject };
  },
};

function idsOf(options: { id: string }[]): string[] {
  return options.map(({ id }) => id);
}

export function readForm(form: PublicForm, data: FormData, rules: FormRules): FormReading {
  const answers = new Answers(data, rules.say);
  const request: PatientRequest = {
    ...blankRequest(form, rules.language),
    ...readers[form](answers, rules),
    message: answers.paragraphs("message"),
    service: rules.serviceSlugs.find((slug) => answers.all("service").includes(slug)) ?? null,
    suspectedSpam: answers.all(TRAP_FIELD).some((value) => value.trim() !== ""),
  };
  return answers.hasErrors ? { errors: answers.errors } : { request };
}
