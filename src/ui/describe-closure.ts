import { type Closure, onlyBranch } from "~/domain/clinic";
import type { LocalisedLayout } from "./layout";

export const DAYS_OF_NOTICE = 14;

export function describeClosure({ clinic, words, format }: LocalisedLayout, closure: Closure): string {
  const { branch, firstDay, lastDay, hours, reason } = closure;
  const place = onlyBranch(clinic)
    ? clinic.name
    : (clinic.branches.find(({ id }) => id === branch)?.name ?? words.shell.allBranches);
  const days =
    firstDay === lastDay ? format.day(firstDay) : words.shell.between(format.day(firstDay), format.day(lastDay));
  return words.shell.closure(place, hours ? `${days}, ${format.spans([hours])}` : days, reason);
}
