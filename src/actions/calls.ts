import type { CallAction } from "~/domain/changes";
import type { FollowUp } from "~/domain/follow-up";
import { type Instant, momentAt } from "~/domain/time";
import { type FollowUpEntry, findFollowUp, updateFollowUp } from "~/store/follow-ups";
import { write } from "~/store/write";
import type { ActionContext } from "./context";
import { recordChange } from "./record-change";

/** A form posts this for each entry that it showed, so that a double tap or a colleague's call counts once. */
export function entryKey({ id, tries, triedAt, stoppedAt }: FollowUp): string {
  return [id, tries, triedAt, stoppedAt].join(" ");
}

function changesFor(action: CallAction, { followUp }: FollowUpEntry, now: Instant): Partial<FollowUp> | null {
  const { open, tries, triedAt, stoppedAt } = followUp;
  if (action === "contacted") return open ? { tries: tries + 1, triedAt: now } : null;
  if (action === "calls-stopped") return open ? { stoppedAt: now } : null;
  // An old no-show would otherwise have lapsed.
  const again = followUp.reason === "no-show" ? { dueOn: momentAt(now).date } : {};
  if (stoppedAt !== null) return { ...again, stoppedAt: null };
  return triedAt === null ? null : { ...again, tries: tries - 1, triedAt: null };
}

/** Resolves to how many entries changed. "calls-resumed" takes back a stop, or else the last try. */
export function recordCall(context: ActionContext, keys: string[], action: CallAction, who: string): Promise<number> {
  const { db, clock } = context;
  return write(db, () => {
    let changed = 0;
    for (const key of keys) {
      const entry = findFollowUp(db, "id", Number.parseInt(key, 10) || 0);
      const changes = entry && entryKey(entry.followUp) === key && changesFor(action, entry, clock());
      if (!entry || !changes) continue;
      updateFollowUp(db, entry.followUp.id, changes);
      recordChange(context, entry.request, { action }, who, "");
      changed += 1;
    }
    return changed;
  });
}
