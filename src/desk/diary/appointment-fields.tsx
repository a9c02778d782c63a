import { type ReactNode, use, useCallback, useEffect, useRef, useState } from "react";
import { type BookingAdvice, type DentistOption, useDesk } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { useLive } from "~/desk/shell/live";
import { bodyOf } from "~/desk/shell/unsaved-input";
import { isSameTime } from "~/domain/appointment";
import { branchDay, branchName, timeValue } from "~/domain/appointment-times";
import { onlyBranch } from "~/domain/clinic";
import { type FieldValues, valuesOf } from "~/domain/field-values";
import { dateOrNull, parseTime } from "~/domain/parse";
import { addDays, dateParts, momentAt, weekdayOf } from "~/domain/time";
import { useHydrated } from "~/ui/browser-state";
import { Chip, ChoiceGroup, FieldContext, SelectField, TextField } from "~/ui/field";
import { ClashCheck } from "./clash-check";
import { shortDay } from "./diary-controls";

const DAYS_SHOWN = 7;
const TYPED = "input min-h-11 max-w-52 py-1";
const LENGTHS: number[] = [10, 15, 20, 30, 45, 60, 75, 90, 120, 180];
/** The fields that the advice depends on. None holds a name or number, as they go into an address. */
const ASKED: string[] = [
  "branch",
  "date",
  "time",
  "dentist",
  "minutes",
  "together",
  "patient",
  "treatment",
  "otherTreatment",
];

export interface BookingProps {
  /** For the values that the form starts with. */
  advice: BookingAdvice;
  dentists: DentistOption[];
  /** The clinic states lengths, chairs or dentists' days. */
  hasLengths: boolean;
}

interface Props extends BookingProps {
  /** The request being booked, which cannot clash with itself. */
  ownId?: string;
  verb: string;
  /** Changes when a script has changed the form's other fields. */
  revision?: unknown;
}

/** Branch, day and time, and the button that books them. The pills only fill in the fields, which can also be typed in. */
export function AppointmentFields({
  advice: served,
  dentists,
  hasLengths,
  ownId = "",
  verb,
  revision,
}: Props): ReactNode {
  const { clinic, format, renderedAt } = useDesk();
  const { values } = use(FieldContext);
  const hydrated = useHydrated();
  const box = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState<FieldValues>(values);

  const read = useCallback((): void => setTyped(valuesOf(new FormData(box.current?.closest("form") ?? undefined))), []);
  // Also picks up whatever was chosen before scripts arrived.
  useEffect(() => {
    const form = box.current?.closest("form");
    read();
    form?.addEventListener("input", read);
    return () => form?.removeEventListener("input", read);
  }, [read, revision]);
  const fill = (chosen: Record<string, string>): void => {
    const controls = box.current?.closest("form")?.elements;
    for (const [name, value] of Object.entries(chosen)) {
      const control = controls?.namedItem(name) as HTMLInputElement | null;
      if (control) control.value = value;
    }
    read();
  };

  const only = onlyBranch(clinic);
  const branch = only?.id ?? typed.branch?.[0];
  const date = dateOrNull(typed.date?.[0] ?? "");
  const time = parseTime(typed.time?.[0] ?? "");
  const today = momentAt(renderedAt).date;
  const query = bodyOf({ id: [ownId], ...Object.fromEntries(ASKED.map((name) => [name, typed[name] ?? []])) });
  const [advice] = useLive(`${deskPaths.advice}?${query}`, served);
  // Until the answer comes, the last one is about another time.
  const verdict =
    advice.verdict && isSameTime(advice.verdict.appointment, { branch, date, time }) ? advice.verdict : null;
  const day = branch && date ? branchDay(clinic, branch, date) : null;
  const hours =
    day &&
    (day.spans.length > 0
      ? `Open ${format.spans(day.spans)}`
      : `${only ? "The clinic" : "This branch"} is closed on that day.`);

  const days = Array.from({ length: DAYS_SHOWN }, (_, ahead) => addDays(today, ahead)).map((one) => (
    <button
      key={one}
      type="button"
      disabled={branch ? branchDay(clinic, branch, one).spans.length === 0 : false}
      aria-pressed={one === date}
      onClick={() => fill({ date: one })}
      className="chip h-13 flex-col gap-0 rounded-field p-0 disabled:line-through"
    >
      <span className="font-normal text-[0.75rem]">{format.names.shortWeekdays[weekdayOf(one)]} </span>
      {dateParts(one).day}
    </button>
  ));
  const times = (day ? advice.times : []).map(({ time: slot, booked }) => (
    <button
      key={slot}
      type="button"
      aria-pressed={slot === time}
      onClick={() => fill({ time: timeValue(slot) })}
      className={`chip h-13 flex-col gap-0 rounded-field p-0 ${booked > 0 && slot !== time ? "bg-sky" : ""}`}
    >
      {format.time(slot)} <span className="font-normal text-[0.75rem]">{booked > 0 ? `${booked} booked` : "free"}</span>
    </button>
  ));
  const lengths = [...new Set([...LENGTHS, Number(values.minutes?.[0]) || 60])].sort((a, b) => a - b);

  return (
    <div ref={box} className="grid grid-cols-1 gap-5">
      {(hasLengths || Boolean(values.minutes?.[0])) && (
        <div className="grid grid-cols-1 gap-x-3 gap-y-5 sm:grid-cols-2">
          {dentists.length > 0 && (
            <SelectField name="dentist" label="Dentist">
              <option value="">Whoever is free</option>
              {dentists.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </SelectField>
          )}
          <SelectField name="minutes" label="Length">
            <option value="">Usual, {advice.usualMinutes} minutes</option>
            {lengths.map((minutes) => (
              <option key={minutes} value={minutes}>
                {minutes} minutes
              </option>
            ))}
          </SelectField>
        </div>
      )}
      {!only && (
        <ChoiceGroup name="branch" label="Branch">
          <div className="grid grid-cols-2 gap-2">
            {clinic.branches.map(({ id, name }) => (
              <Chip key={id} name="branch" value={id} label={name} />
            ))}
          </div>
        </ChoiceGroup>
      )}
      <TextField
        name="date"
        label="Day"
        type="date"
        min={today}
        className={TYPED}
        above={
          <>
            <div inert={!hydrated} className="mb-2 grid grid-cols-7 gap-1">
              {days}{" "}
            </div>
            <p className="mb-1 text-small text-soft">Or any other day</p>
          </>
        }
      />
      <TextField
        name="time"
        label="Time"
        type="time"
        className={TYPED}
        hint={hours ?? `Choose ${only ? "a day" : "a branch and a day"} to see the open times.`}
        above={
          times.length > 0 && (
            <>
              <div
                inert={!hydrated}
                className="mb-2 grid grid-cols-[repeat(auto-fill,minmax(4.25rem,1fr))] gap-1 sm:grid-cols-5"
              >
                {times}
              </div>
              <p className="mb-1 text-small text-soft">Or any other time</p>
            </>
          )
        }
      />
      {advice.suggestions.length > 0 && (
        <fieldset inert={!hydrated}>
          <legend className="field-label">Nearest free times</legend>
          <div className="flex flex-wrap gap-1.5">
            {advice.suggestions.map((one) => (
              <button
                key={`${one.branch} ${one.date} ${one.time}`}
                type="button"
                onClick={() => fill({ branch: one.branch, date: one.date, time: timeValue(one.time) })}
                className="button button-small button-quiet"
              >
                {one.date === today ? "Today" : shortDay(one.date, format)}, {format.time(one.time)}
                {one.branch !== branch && `, ${branchName(clinic, one.branch)}`}
              </button>
            ))}
          </div>
        </fieldset>
      )}
      <ClashCheck verdict={verdict} verb={verb} />
    </div>
  );
}
