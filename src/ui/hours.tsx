import type { ReactNode } from "react";
import { openStatus } from "~/domain/availability";
import type { WeeklyHours } from "~/domain/hours";
import { addDays, type Instant, momentAt } from "~/domain/time";
import { useNow } from "./browser-state";
import { type LocalisedLayout, useLayout } from "./layout";

export function HoursList({ hours }: { hours: WeeklyHours }): ReactNode {
  const { format } = useLayout();
  return (
    <dl className="grid grid-cols-[fit-content(45%)_1fr] gap-x-4 gap-y-1 text-label">
      {format.week(hours).map(({ days, times }) => (
        <div key={days} className="contents">
          <dt className="text-balance font-semibold">{days}</dt>
          <dd className="text-balance text-soft">{times}</dd>
        </div>
      ))}
    </dl>
  );
}

export function describeOpening(
  { clinic, words, format }: LocalisedLayout,
  branch: string,
  now: Instant,
): { open: boolean; text: string } {
  const status = openStatus(clinic, branch, now);
  if (status.open) return { open: true, text: words.opening.openUntil(format.time(status.until)) };
  if (!status.next) return { open: false, text: words.opening.closed };

  const { date, minutes } = status.next;
  const today = momentAt(now).date;
  // A weekday's name alone would mislead during a closure of a week or more.
  const day = date < addDays(today, 7) ? format.weekday(date) : format.day(date);
  const time = format.time(minutes);
  return { open: false, text: date === today ? words.opening.opensToday(time) : words.opening.opensOn(day, time) };
}

export function StatusDot({ open }: { open: boolean }): ReactNode {
  return (
    <span
      className={`size-3 flex-none rounded-full ${open ? "border-6 border-leaf-mid ring-4 ring-leaf-mid/25" : "border-2"}`}
    />
  );
}

/** A branch's live status, on a line whose height is reserved until the time is known. A long name is cut to fit. */
export function OpenNow({ branch, after }: { branch: string; after?: string }): ReactNode {
  const layout = useLayout();
  const now = useNow();
  const opening = now === null ? null : describeOpening(layout, branch, now);
  return (
    <p className="flex min-h-7 items-center gap-2 text-label">
      {opening && (
        <>
          <StatusDot open={opening.open} />
          <span className={after && "truncate"}>
            <span className="font-semibold">{opening.text}</span>
            {after && <span className="text-soft"> · {after}</span>}
          </span>
        </>
      )}
    </p>
  );
}
