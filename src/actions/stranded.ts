// Booked visits that a change of hours, a closure or a dentist's leave has taken the time from.
import type { Site } from "~/content/site";
import { type AppointmentDetails, startOf } from "~/domain/appointment";
import { absences, type Diary, dentistDay, dentistsFor, spanOf } from "~/domain/diary";
import type { StoredRequest } from "~/domain/stored-request";
import { type Instant, type IsoDate, momentAt } from "~/domain/time";
import { listAppointmentsToMove, listComing } from "~/store/appointments";
import type { Database } from "~/store/database";
import { listLeave } from "~/store/leave";
import { findRequest } from "~/store/requests";
import { rulesOf } from "./plan-booking";

/** Whether its dentist has since gone on leave, changed her hours or left. With none yet, whether all who could do it have. */
export function needsDentist(diary: Diary, visit: Omit<AppointmentDetails, "status" | "byArrangement">): boolean {
  if (diary.dentists.length === 0) return false;
  const dentists = visit.dentist
    ? diary.dentists.filter(({ id }) => id === visit.dentist)
    : dentistsFor(diary.dentists, diary.treatments, visit.treatments);
  return dentists.every((dentist) =>
    absences(dentistDay(diary, dentist, visit.branch, visit.date), spanOf(visit, diary.schedule)).some(
      (reason) => !visit.despite.includes(reason),
    ),
  );
}

/** The diary from today, without its visits. */
export function timeOffFrom(db: Database, site: Site, today: IsoDate): Diary {
  return { ...rulesOf(site), visits: [], leave: listLeave(db, today) };
}

/** Those still to come, soonest first. */
export function listStranded(db: Database, site: Site, now: Instant): StoredRequest[] {
  const today = momentAt(now).date;
  const diary = timeOffFrom(db, site, today);
  const closed = listAppointmentsToMove(db, diary.schedule, now);
  const alone = (diary.dentists.length > 0 ? listComing(db, today) : [])
    .filter((visit) => startOf(visit) > now && needsDentist(diary, visit) && !closed.some(({ id }) => id === visit.id))
    .flatMap(({ id }) => findRequest(db, "id", id) ?? []);
  const start = ({ appointment }: StoredRequest): number => (appointment ? startOf(appointment) : 0);
  return [...closed, ...alone].sort((a, b) => start(a) - start(b));
}
