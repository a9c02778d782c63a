import { type ReactNode, useMemo } from "react";
import { availability, bookingRange } from "~/domain/availability";
import type { Schedule } from "~/domain/clinic";
import { dateOrNull } from "~/domain/parse";
import { addDays, dateParts, type Instant, type IsoDate, weekdayOf } from "~/domain/time";
import { useHydrated, useNow } from "~/ui/browser-state";
import { TextField } from "~/ui/field";
import { useLayout } from "~/ui/layout";
import type { RequestForm } from "./use-request-form";

const DAYS_SHOWN = 14;

export function chosenBranch({ answers }: RequestForm): string | null {
  return answers.branch?.[0] || null;
}

export function chosenDate({ answers }: RequestForm): IsoDate | null {
  return dateOrNull(answers.date?.[0] ?? "");
}

function comingDays(schedule: Schedule, branch: string | null, now: Instant): { date: IsoDate; open: boolean }[] {
  const { first } = bookingRange(now);
  return Array.from({ length: DAYS_SHOWN }, (_, ahead) => {
    const date = addDays(first, ahead);
    return { date, open: availability(schedule, branch, date, now).windows.length > 0 };
  });
}

/** Two weeks at a glance, with shut days struck out. A tap fills in the date field. */
function ComingDays({ state }: { state: RequestForm }): ReactNode {
  const { clinic, words, format } = useLayout();
  const now = useNow();
  const hydrated = useHydrated();
  const branch = chosenBranch(state);
  const chosen = chosenDate(state);
  // Every key press renders the form, and a fortnight's availability is the slowest part of it.
  const days = useMemo(() => (hydrated && now ? comingDays(clinic, branch, now) : []), [hydrated, clinic, branch, now]);

  // Without scripts they could do nothing.
  if (!hydrated) return null;
  return (
    <fieldset className="mb-3 grid grid-cols-7 gap-1">
      <legend className="sr-only">{words.fields.comingDays}</legend>
      {days.map(({ date, open }) => {
        const { day, month } = dateParts(date);
        return (
          <button
            key={date}
            type="button"
            disabled={!open}
            aria-pressed={date === chosen}
            onClick={() => state.fill({ date: [date] })}
            className="chip h-14 flex-col gap-0 rounded-field p-0 disabled:line-through"
          >
            <span className="font-normal text-[0.75rem]">{format.names.shortWeekdays[weekdayOf(date)]} </span>
            <span>{day}</span>
            <span className="sr-only"> {format.names.months[month - 1]}</span>
          </button>
        );
      })}
    </fieldset>
  );
}

export function DateField({ state }: { state: RequestForm }): ReactNode {
  const { clinic, words, format } = useLayout();
  const now = useNow();
  const range = now === null ? null : bookingRange(now);
  const date = chosenDate(state);
  const placeByPhone = date && now !== null && availability(clinic, chosenBranch(state), date, now).placeByPhone;
  return (
    <div>
      <TextField
        name="date"
        label={words.fields.date}
        type="date"
        min={range?.first}
        max={range?.last}
        above={<ComingDays state={state} />}
      />
      <p role="status" className="font-semibold text-label text-leaf not-empty:mt-2">
        {date && `${format.date(date)}${placeByPhone ? `. ${words.fields.placeByPhone}` : ""}`}
      </p>
    </div>
  );
}
