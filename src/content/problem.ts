/** Something in the content folder that the owner has to put right. */
export interface Problem {
  /** From the content folder, with forward slashes. */
  file: string;
  line: number;
  message: string;
  fix: string;
}

export type Fault = Pick<Problem, "message" | "fix">;
export type Path = readonly (string | number)[];
export type Report = (path: Path, fault: Fault) => void;

export function formatProblem({ file, line, message, fix }: Problem): string {
  return `${file}:${line}: ${message} ${fix}`;
}

export function sortProblems(problems: Problem[]): Problem[] {
  const distinct = new Map(problems.map((problem) => [formatProblem(problem), problem]));
  return [...distinct.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}

/** The owner's own words, cut short enough for a one-line message. */
export function quoted(text: string): string {
  return `"${text.length > 80 ? `${text.slice(0, 77)}...` : text}"`;
}
