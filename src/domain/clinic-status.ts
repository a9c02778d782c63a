// Whether anyone can be reached, across all the branches.
import { type OpenStatus, openStatus } from "./availability";
import type { Branch, Schedule } from "./clinic";
import { type Instant, instantAt } from "./time";

/** A branch that is open, or else the one that opens next. */
export function soonestBranch(schedule: Schedule, now: Instant): Branch | undefined {
  const opensAt = ({ id }: Branch): number => {
    const status = openStatus(schedule, id, now);
    if (status.open) return 0;
    return status.next ? instantAt(status.next.date, status.next.minutes) : Number.MAX_SAFE_INTEGER;
  };
  return [...schedule.branches].sort((a, b) => opensAt(a) - opensAt(b))[0];
}

/** The office as a place with hours, so that the rules for a branch apply to it. */
export function officeOf({ officeHours }: Schedule): Branch {
  return { id: "", name: "", address: "", mapQuery: "", hours: officeHours };
}

/** The phone keeps the office hours, less any closure of the whole clinic. */
export function phoneStatus(schedule: Schedule, now: Instant): OpenStatus {
  const office = officeOf(schedule);
  return openStatus({ ...schedule, branches: [office] }, office.id, now);
}
