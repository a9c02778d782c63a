import type { Closure } from "~/domain/clinic";
import type { Leave } from "~/domain/diary";
import { addClosure, removeClosure } from "~/store/closures";
import { addLeave, removeLeave } from "~/store/leave";
import { write } from "~/store/write";
import type { ActionContext } from "./context";

export async function closeBranch(
  { db, clock, closuresChanged }: ActionContext,
  closure: Closure,
  who: string,
): Promise<void> {
  await write(db, () => addClosure(db, { ...closure, who, at: clock() }));
  closuresChanged();
}

export async function reopenBranch({ db, closuresChanged }: ActionContext, closureId: number): Promise<void> {
  await write(db, () => removeClosure(db, closureId));
  closuresChanged();
}

export function enterLeave({ db, clock }: ActionContext, leave: Leave, who: string): Promise<void> {
  return write(db, () => addLeave(db, { ...leave, who, at: clock() }));
}

export function withdrawLeave({ db }: ActionContext, id: number): Promise<void> {
  return write(db, () => removeLeave(db, id));
}
