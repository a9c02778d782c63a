import { diaryOf, idsOf, peopleFor } from "~/actions/plan-booking";
import type { Site } from "~/content/site";
import type { DeskContext } from "~/desk/context.server";
import { type AppointmentTime, startOf } from "~/domain/appointment";
import { type DiaryDay, diaryDay } from "~/domain/diary";
import { startsIn } from "~/domain/earlier-time";
import { nextCallDay } from "~/domain/follow-up";
import { MINUTE, momentAt } from "~/domain/time";
import { changeCount } from "~/store/database";
import { type FollowUpEntry, listEarlierWishes, listFreedTimes } from "~/store/follow-ups";

export type Offer = FollowUpEntry & { offer: AppointmentTime };

const latest = new WeakMap<Site, { key: string; offers: Offer[] }>();

function findOffers({ db, server, now }: DeskContext): Offer[] {
  const today = momentAt(now).date;
  const freedTimes = listFreedTimes(db, today);
  const wishes = freedTimes.length > 0 ? listEarlierWishes(db, today) : [];
  if (wishes.length === 0) return [];
  const diary = diaryOf(server, today, freedTimes.at(-1)?.date ?? today);
  const days = new Map<string, DiaryDay>();

  function dayOf({ branch, date }: AppointmentTime, except: string[]): DiaryDay {
    const key = [branch, date, ...except].join(" ");
    const visits = (): DiaryDay["visits"] =>
      diary.visits.filter((one) => one.date === date && !except.includes(one.id));
    const day = days.get(key) ?? diaryDay({ ...diary, visits: visits() }, branch, date);
    days.set(key, day);
    return day;
  }

  return wishes.flatMap((entry) => {
    const { followUp, request, patient } = entry;
    const own = request.appointment;
    const people = peopleFor(server, request, { together: true, patientId: patient.id });
    const ids = idsOf(people);
    // After a try she is left in peace for some days, unless another time comes free.
    const since = nextCallDay(followUp) > today ? (followUp.triedAt ?? 0) : 0;
    for (const freed of freedTimes) {
      if (freed.date > own.date) break;
      if (freed.branch !== own.branch || freed.at <= since || ids.includes(freed.requestId ?? "")) continue;
      const starts = startsIn(dayOf(freed, freed.date === own.date ? ids : []), freed, people, now);
      const offer = starts.find((start) => startOf(start) < startOf(own));
      if (offer) return { ...entry, offer };
    }
    return [];
  });
}

/** Those who would come earlier, each with the soonest time at her branch that has come free and fits her. */
export function earlierOffers(context: DeskContext): Offer[] {
  const site = context.server.site();
  // Every open inbox asks every few seconds, and the answer changes only with the data or the minute.
  const key = `${changeCount(context.db)} ${Math.floor(context.now / MINUTE)}`;
  const known = latest.get(site);
  const offers = known?.key === key ? known.offers : findOffers(context);
  latest.set(site, { key, offers });
  return offers;
}
