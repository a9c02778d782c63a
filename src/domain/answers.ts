import { multiLine, parseEmail, singleLine } from "./parse";
import { isIndian, type Phone, parsePhone } from "./phone";
import { LIMITS } from "./request";

/** One message for each refused field, by the field's name. */
export type FieldErrors = Record<string, string>;

export interface AnswerMessages {
  tooLong(limit: number): string;
  emailInvalid: string;
  phoneInvalid: string;
  indianPhoneInvalid: string;
  indianPhoneFormat: string;
}

/** Reads a posted form field by field, and collects what it has to refuse. */
export class Answers {
  readonly errors: FieldErrors = {};

  constructor(
    private readonly data: FormData,
    private readonly say: AnswerMessages,
  ) {}

  get hasErrors(): boolean {
    return Object.keys(this.errors).length > 0;
  }

  refuse(field: string, message: string): null {
    this.errors[field] ??= message;
    return null;
  }

  all(field: string): string[] {
    return this.data.getAll(field).filter((value) => typeof value === "string");
  }

  line(field: string, limit: number = LIMITS.name): string {
    return this.within(field, singleLine(this.all(field)[0] ?? ""), limit);
  }

  paragraphs(field: string): string {
    return this.within(field, multiLine(this.all(field)[0] ?? ""), LIMITS.message);
  }

  ticked(field: string): boolean {
    return !/^(|no|off|false|0)$/i.test(singleLine(this.all(field)[0] ?? ""));
  }

  name(field: string, tooShort: string): string {
    const name = this.line(field);
    if (name.length < 2 || !/[\p{L}\p{N}]/u.test(name)) this.refuse(field, tooShort);
    return name;
  }

  /** The listed id that the field holds, in any letter case. */
  oneOf<Id extends string>(field: string, ids: readonly Id[], otherwise: string): Id | null {
    const given = this.line(field).toLowerCase();
    return ids.find((id) => id === given) ?? this.refuse(field, otherwise);
  }

  email(field: string, required: boolean): string | null {
    const text = this.line(field, LIMITS.email);
    if (!text && !required) return null;
    return parseEmail(text) ?? this.refuse(field, this.say.emailInvalid);
  }

  phone(field: string, required: boolean): Phone | null {
    const text = this.line(field);
    if (!text && !required) return null;
    const reading = parsePhone(text);
    return "phone" in reading ? reading.phone : this.refuse(field, this.say.phoneInvalid);
  }

  indianPhone(field: string): Phone | null {
    const reading = parsePhone(this.line(field));
    if ("phone" in reading)
      return isIndian(reading.phone) ? reading.phone : this.refuse(field, this.say.indianPhoneFormat);
    return this.refuse(field, reading.problem === "long" ? this.say.indianPhoneFormat : this.say.indianPhoneInvalid);
  }

  private within(field: string, text: string, limit: number): string {
    // Counted in characters as a person would, so an emoji is one.
    if (text.length <= limit || [...text].length <= limit) return text;
    this.refuse(field, this.say.tooLong(limit));
    return "";
  }
}
