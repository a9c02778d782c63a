import { join, relative } from "node:path";
import { formatProblem, type Problem } from "./problem";

/** A line for each, starting with a path that a terminal or an editor can open. */
export function reportProblems(problems: Problem[], folder: string): string[] {
  const nearby = relative(".", folder);
  const shown = nearby.startsWith("..") ? folder : nearby;
  return problems.map((problem) => `  ${formatProblem({ ...problem, file: join(shown, problem.file) })}`);
}

export function reportUnusable(problems: Problem[], folder: string): string {
  return [`The content in ${folder} cannot be used:`, ...reportProblems(problems, folder)].join("\n");
}
