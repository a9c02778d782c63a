import type { ReactNode } from "react";
import { availability, usualSlots, WINDOWS, windowOf } from "~/domain/availability";
import { slotValue } from "~/domain/formats";
import type { IsoDate, Minutes } from "~/domain/time";
import { useHydrated, useNow } from "~/ui/browser-state";
import { Chip, ChoiceGroup } from "~/ui/field";
import { useLayout } from "~/ui/layout";
import type { FreeTimes } from "./use-free-times";

interface Props {
  branch: string | null;
  date: IsoDate | null;
  /** The field's value. */
  chosen: string | undefined;
  free: FreeTimes | null;
  /** Offers "Any time" too. */
  optional?: boolean;
}

/** A taken time can still be asked for, so choosing one only brings a warning. */
export function TakenNote({ free, isTaken }: { free: FreeTimes | null; isTaken: boolean }): ReactNode {
  const { fields } = useLayout().words;
  return (
    free && (
      <p role="status" className="font-semibold text-label text-oxide not-empty:mt-2">
        {isTaken && fields.chosenIsTaken}
      </p>
    )
  );
}

/** Lists every usual time. Scripts hide the others but never remove them, as Back puts a choice back by its position. */
export function SlotField({ branch, date, chosen, free, optional }: Props): ReactNode {
  const { clinic, words, format } = useLayout();
  const now = useNow();
  const hydrated = useHydrated();
  const open = hydrated && date && now !== null ? availability(clinic, branch, date, now).slots : null;
  // A chosen time stays listed after it closes, so that it is refused aloud and not dropped in silence.
  const isShown = (slot: Minutes): boolean => !open || open.includes(slot) || chosen === slotValue(slot);
  const slots = usualSlots(clinic);
  const taken = free?.taken ?? [];
  const hint = open?.length === 0 ? words.fields.noTimes : words.fields.dateFirst;

  function labelOf(slot: Minutes): ReactNode {
    if (open && !open.includes(slot)) return <s>{format.time(slot)}</s>;
    if (!taken.includes(slot)) return format.time(slot);
    return (
      <span className="block text-center font-normal leading-[1.1]">
        <s>{format.time(slot)}</s> <span className="block text-[0.75rem]">{words.fields.taken}</span>
      </span>
    );
  }

  return (
    <ChoiceGroup
      name="timeSlot"
      label={words.fields.time}
      hint={open?.length ? undefined : hint}
      disabled={hydrated && !date}
    >
      {optional && <Chip name="timeSlot" value="" label={words.visit.anyTime} />}
      {WINDOWS.map((window) => {
        const inWindow = slots.filter((slot) => windowOf(slot) === window);
        return (
          <div key={window} hidden={!inWindow.some(isShown)} className="mt-2">
            <p className="mb-1 text-small text-soft">
              {window === "morning" ? words.fields.daytime : words.choices.evening}
            </p>
            <div className="grid grid-cols-[repeat(auto-fill,minmax(6.25rem,1fr))] gap-2">
              {inWindow.map((slot) => (
                <Chip
                  key={slot}
                  hidden={!isShown(slot)}
                  name="timeSlot"
                  value={slotValue(slot)}
                  label={labelOf(slot)}
                />
              ))}
            </div>
          </div>
        );
      })}
      <TakenNote free={free} isTaken={taken.some((slot) => slotValue(slot) === chosen)} />
    </ChoiceGroup>
  );
}
