import { join, relative } from "node:path";

/** Something in the content folder that the owner has to put right. */
export interface Problem {
  /** From the content folder, with forward slashes. */
  file: string;
  line: number;
  /** The field, such as ["branches", "itwari", "name"]. Left out where it is about the whole file or its layout. */
  path?: Path;
  message: string;
  fix: string;
}

export type Fault = Pick<Problem, "message" | "fix">;
export type Path = readonly (string | number)[];
export type Report = (path: Path, fault: Fault) => void;

function formatProblem({ file, line, message, fix }: Problem): string {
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

/** A line for each, starting with a path that a terminal or an editor can open. */
export function reportProblems(problems: Problem[], folder: string): string[] {
  const nearby = relative(".", folder);
  const shown = nearby.startsWith("..") ? folder : nearby;
  return problems.map((problem) => `  ${formatProblem({ ...problem, file: join(shown, problem.file) })}`);
}

export function reportUnusable(problems: Problem[], folder: string): string {
  return [`The content in ${folder} cannot be used:`, ...reportProblems(problems, folder)].join("\n");
}
