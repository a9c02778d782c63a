/** A text file of the content folder, before and after. Null is no file. */
export interface FileChange {
  /** From the content folder, with forward slashes. */
  file: string;
  before: string | null;
  after: string | null;
}
