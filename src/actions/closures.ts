import type { Closure } from "~/domain/clinic";
import { addClosure, removeClosure } from "~/store/closures";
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
