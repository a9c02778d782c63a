import { diaryOf, idsOf, peopleFor } from "~/actions/plan-booking";
import type { DeskContext } from "~/desk/context.server";
import type { AppointmentTime } from "~/domain/appointment";
import { type DiaryDay, diaryDay } from "~/domain/diary";
import { earlierStart } from "~/domain/earlier-time";
import { nextCallDay } from "~/domain/follow-up";
import { momentAt } from "~/domain/time";
import { type FollowUpEntry, listEarlierWishes, listFreedTimes } from "~/store/follow-ups";

export type Offer = FollowUpEntry & { offer: AppointmentTime };

/** Those who would come earlier, each with the soonest time at her branch that has come free and fits her. */
export function earlierOffers({ db, server, now }: DeskContext): Offer[] {
  const today = momentAt(now).date;
  const freedTimes = listFreedTimes(db, today);
  const days = new Map<string, DiaryDay>();

  function dayOf({ branch, date }: AppointmentTime, except: string[]): DiaryDay {
    const key = [branch, date, ...except].join(" ");
    const day = days.get(key) ?? diaryDay(diaryOf(server, date, date, except), branch, date);
    days.set(key, day);
    return day;
  }

  function offerFor({ followUp, request }: FollowUpEntry): AppointmentTime | null {
    const own = request.appointment;
    const people = peopleFor(server, request, { together: true });
    const ids = idsOf(people);
    // After a try she is left in peace for some days, unless another time comes free.
    const since = nextCallDay(followUp) > today ? (followUp.triedAt ?? 0) : 0;
    for (const freed of freedTimes) {
      if (freed.date > own.date) break;
      if (freed.branch !== own.branch || freed.at <= since || ids.includes(freed.requestId ?? "")) continue;
      const offer = earlierStart(dayOf(freed, freed.date === own.date ? ids : []), freed, own, people, now);
      if (offer) return offer;
    }
    return null;
  }

  return (freedTimes.length > 0 ? listEarlierWishes(db, today) : []).flatMap((entry) => {
    const offer = offerFor(entry);
    return offer ? { ...entry, offer } : [];
  });
}
