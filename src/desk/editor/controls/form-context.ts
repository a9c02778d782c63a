import { type Context, createContext, use } from "react";
import type { Choices, ClaimNote, FormProblem, LibraryPicture, PickedPicture } from "~/desk/editor/model";
import type { FieldDescription } from "~/domain/field-description";
import type { FormPath, FormValue } from "~/domain/form-values";
import type { Language } from "~/domain/language";

export interface FormState {
  choices: Choices;
  claims: ClaimNote[];
  problems: FormProblem[];
  /** The translation that shows beside the English, or English for none. */
  language: Language;
  /** What the owner came to change: a claim's id, or BEHIND. */
  wanted: string | null;
  focus: Record<string, string>;
  version: number;
  change(path: FormPath, change: (value: FormValue | undefined) => FormValue): void;
  setFocus(name: string, point: string): void;
  pickPicture(asksForDescription?: boolean): Promise<PickedPicture | null>;
  notePicture(picture: LibraryPicture): void;
}

export interface FieldProps {
  field: FieldDescription;
  value: FormValue | undefined;
  path: FormPath;
}

export const FormContext: Context<FormState | null> = createContext<FormState | null>(null);

export function useForm(): FormState {
  const form = use(FormContext);
  if (!form) throw new Error("A field needs an EditorForm around it.");
  return form;
}

export function isWithin(path: FormPath | null, outer: FormPath): boolean {
  return path !== null && outer.every((step, index) => step === path[index]);
}

export function controlId(path: FormPath, language: Language = "en"): string {
  return ["field", ...path, language].join("-");
}

/** The claims that this text still makes. */
export function claimsIn(claims: ClaimNote[], text: string, isProse: boolean): ClaimNote[] {
  const plain = (words: string): string => words.replaceAll("Nagpur", "{clinic.city}").replace(/\s+/g, " ");
  return claims.filter(({ is }) => (isProse ? plain(text).includes(plain(is)) : plain(text) === plain(is)));
}

/** With each placeholder as it reads now. */
export function withFactsFilled({ facts }: Choices, text: string): string {
  return facts.reduce((filled, fact) => filled.replaceAll(fact.value, fact.text), text);
}

export function newItemId(): string {
  return `+${Math.random()}`;
}

export function findPicture({ pictures }: Choices, typed: string): LibraryPicture | undefined {
  const name = typed
    .toLowerCase()
    .replace(/^[./]*(content\/)?(pictures\/)?/, "")
    .replaceAll("%20", " ");
  return pictures.find((picture) => picture.name.toLowerCase() === name);
}
