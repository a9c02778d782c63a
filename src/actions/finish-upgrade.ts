import { isByArrangement } from "~/domain/appointment-times";
import { momentAt } from "~/domain/time";
import { fillByArrangement, listConfirmedTimes } from "~/store/appointments";
import { write } from "~/store/write";
import { type ActionContext, scheduleOf } from "./context";

/** Which of format 1's coming visits are on an office-only day. Only the hours can tell, and a migration has none. */
export async function finishUpgrade(context: ActionContext): Promise<void> {
  const { db, clock } = context;
  const unknown = listConfirmedTimes(db, momentAt(clock()).date).filter(({ byArrangement }) => byArrangement === null);
  if (unknown.length === 0) return;
  await write(db, () => {
    for (const one of unknown) fillByArrangement(db, one.date, isByArrangement(scheduleOf(context), one));
  });
}
