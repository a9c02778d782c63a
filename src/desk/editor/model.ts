// What the server tells the editor's pages.

import type { FieldDescription, IdKind } from "~/domain/field-description";
import type { FormPath, FormValue } from "~/domain/form-values";
import type { Language } from "~/domain/language";

export interface Place {
  title: string;
  href: string;
}

export interface Option {
  value: string;
  label: string;
}

export interface PickedPicture {
  name: string;
  alt: string;
}

export interface LibraryPicture {
  name: string;
  /** A small copy. */
  url: string;
  /** Null for a drawing, which is never cropped. */
  focus: string | null;
}

/** What the pickers offer. */
export interface Choices {
  references: Partial<Record<IdKind, Option[]>>;
  pages: Option[];
  facts: (Option & { text: string })[];
  pictures: LibraryPicture[];
}

/** Words of the sample that this clinic's site does not show. */
export interface ClaimNote {
  id: string;
  is: string;
  note: string;
}

/** In a link, asks for the translations whose English has changed. */
export const BEHIND = "behind";

export interface Behind extends Place {
  language: Language;
  /** How many of its texts have an English that has changed since. */
  outdated: number;
  missing: number;
}

export interface FormProps {
  field: FieldDescription;
  values: FormValue;
  choices: Choices;
  claims: ClaimNote[];
}

export interface FormProblem {
  message: string;
  /** Null when it is not in this form. */
  path: FormPath | null;
  language: Language;
  /** The screen that it is on, if not this one. */
  place?: Place;
}

export type Reply<Props = never> =
  | { kind: "done"; message: string; props?: Props; next?: string }
  | { kind: "refused"; problems: FormProblem[] }
  | { kind: "warned"; problems: FormProblem[]; visits: string[]; token: string }
  | { kind: "preview"; html: string; find?: string };

export const UPLOAD_CHUNK_BYTES: number = 512 * 1024;

export type UploadReply = { received: number } | { picture: LibraryPicture } | { problem: string };
