// The confirmed visits that a closure, a dentist's leave or a change of hours has taken the time from.
import { needsDentist, rulesOf } from "~/actions/plan-booking";
import type { DeskContext } from "~/desk/context.server";
import { startOf } from "~/domain/appointment";
import type { Diary } from "~/domain/diary";
import type { StoredRequest } from "~/domain/stored-request";
import { momentAt } from "~/domain/time";
import { listAppointmentsToMove, listComingWithDentist } from "~/store/appointments";
import { listLeave } from "~/store/leave";
import { findRequest } from "~/store/requests";

/** The diary from today, without its visits. */
export function timeOffOf({ server, db, now }: DeskContext): Diary {
  return { ...rulesOf(server.site()), visits: [], leave: listLeave(db, momentAt(now).date) };
}

/** Soonest first. */
export function appointmentsToMove(context: DeskContext): StoredRequest[] {
  const { db, clinic, now } = context;
  const closed = listAppointmentsToMove(db, clinic, now);
  const diary = timeOffOf(context);
  const coming = diary.dentists.length > 0 ? listComingWithDentist(db, momentAt(now).date) : [];
  const alone = coming
    .filter((visit) => startOf(visit) > now && needsDentist(diary, visit) && !closed.some(({ id }) => id === visit.id))
    .flatMap(({ id }) => findRequest(db, "id", id) ?? []);
  const start = ({ appointment }: StoredRequest): number => (appointment ? startOf(appointment) : 0);
  return [...closed, ...alone].sort((a, b) => start(a) - start(b));
}
