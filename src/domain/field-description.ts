// What a content field says about itself. The checker, the editor's forms and `init` all work from it.

export type IdKind = "branch" | "service" | "team member" | "exact-time option" | "short-list option";

export type ValueKind =
  | "text"
  | "name"
  | "markdown"
  | "picture"
  | "link"
  | "date"
  | "yes-no"
  | "number"
  | "price"
  | "price-range"
  | "choice"
  | "reference"
  | "phone"
  | "email"
  | "web-address"
  | "map-place"
  | "focal-point"
  | "slug"
  | "time-span"
  | "weekly-hours";

export interface FieldInfo {
  kind?: ValueKind;
  label?: string;
  hint?: string;
  /** Of a number, or of how many items a list holds. */
  min?: number;
  max?: number;
  whole?: boolean;
  /** What one of a list's items or entries is called. */
  itemName?: string;
  choices?: readonly string[];
  /** What a reference names. Its choices are in the content. */
  refersTo?: IdKind;
  /** What it reads as when left out. Null is nothing. */
  default?: unknown;
}

/** Plain data, which can be sent to a browser. */
export interface FieldDescription extends Omit<FieldInfo, "kind"> {
  /** "entries" are items under ids of the owner's choosing. */
  kind: ValueKind | "group" | "list" | "entries";
  label: string;
  required: boolean;
  /** A translation gives its own words for it. Anything else is stated once, in English. */
  translated: boolean;
  fields?: Record<string, FieldDescription>;
  item?: FieldDescription;
}
