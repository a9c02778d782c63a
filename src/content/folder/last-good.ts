// Puts the last good version of a file in the place of a broken one.
import type { Problem } from "~/content/problem";
import { keyOf } from "./names";
import type { FileState, Snapshot } from "./snapshot";

/** Whether a problem names the file, under any spelling of its name, or a folder that holds it. */
function isAtFault(file: string, problems: Problem[]): boolean {
  const named = new Set(problems.map((problem) => problem.file));
  return [...named].some((one) => one === "." || `${keyOf(file)}/`.startsWith(`${keyOf(one)}/`));
}

function isPicture(state: FileState | undefined): boolean {
  return state !== undefined && "picture" in state && !("fix" in state.picture);
}

/** A picture that nothing names is never shown, so one that was removed can come back too. */
export function withLastGoodPictures(snapshot: Snapshot, earlier: Snapshot): Snapshot {
  const pictures = [...earlier].filter(([file, state]) => isPicture(state) && !isPicture(snapshot.get(file)));
  return new Map([...snapshot, ...pictures]);
}

export function withLastGoodFiles(snapshot: Snapshot, earlier: Snapshot, problems: Problem[]): Snapshot {
  const files = [...earlier].filter(([file]) => isAtFault(file, problems));
  const replaced = new Set(files.map(([file]) => keyOf(file)));
  return new Map([...[...snapshot].filter(([file]) => !replaced.has(keyOf(file))), ...files]);
}

/** Leaves out the files that have never been good. */
export function worthKeeping(snapshot: Snapshot, earlier: Snapshot, problems: Problem[]): Snapshot {
  return new Map([...snapshot].filter(([file]) => earlier.has(file) || !isAtFault(file, problems)));
}
