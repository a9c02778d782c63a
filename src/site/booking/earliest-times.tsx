import type { ReactNode } from "react";
import { windowOf } from "~/domain/availability";
import type { FieldValues } from "~/domain/field-values";
import { slotValue } from "~/domain/formats";
import { useLayout } from "~/ui/layout";
import type { FreeTimes } from "./use-free-times";

interface Props {
  free: FreeTimes | null;
  /** The form asks for a part of the day, not a time. */
  byWindow?: boolean;
  answers: FieldValues;
  fill(values: FieldValues): void;
}

/** A tap fills in the date and the time. They are buttons, so no field changes its position. */
export function EarliestTimes({ free, byWindow, answers, fill }: Props): ReactNode {
  const { words, format } = useLayout();
  if (!free) return null;
  return (
    <fieldset>
      <legend className="field-label">{words.fields.earliest}</legend>
      <div className="grid min-h-30 grid-cols-2 content-start gap-2">
        {free.earliest?.length === 0 && <p className="col-span-2 text-soft">{words.fields.noneFree}</p>}
        {free.earliest?.map(({ date, time }) => {
          const timeSlot = byWindow ? windowOf(time) : slotValue(time);
          return (
            <button
              key={`${date} ${time}`}
              type="button"
              aria-pressed={answers.date?.[0] === date && answers.timeSlot?.[0] === timeSlot}
              onClick={() => fill({ date: [date], timeSlot: [timeSlot] })}
              className="chip min-h-14 flex-col gap-0 rounded-field px-1"
            >
              <span className="font-normal text-[0.8125rem]">{format.day(date)} </span>
              <span>{byWindow ? words.choices[windowOf(time)] : format.time(time)}</span>
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
